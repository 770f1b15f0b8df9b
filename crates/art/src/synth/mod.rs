//! The generator of the default sounds. The same call always gives the same WAV file.

mod cards;
mod cues;
mod equipment;
mod figures;
mod flourishes;
mod instruments;
mod music;

use std::io::Cursor;

use crate::{Cue, Tune};

/// Samples a second.
const RATE: u32 = 32_000;

pub(crate) fn cue(cue: Cue) -> Vec<u8> {
    cues::play(cue).into_wav()
}

pub(crate) fn tune(tune: Tune) -> Vec<u8> {
    music::play(tune).into_wav()
}

/// Mono samples, on which instruments are laid.
struct Track {
    samples: Vec<f32>,
    /// The height of its loudest sample when it is written, from 0 to 1.
    peak: f32,
}

fn samples(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

impl Track {
    fn new(peak: f32) -> Self {
        Self { samples: Vec::new(), peak }
    }

    fn add(&mut self, at_seconds: f32, gain: f32, sound: Vec<f32>) -> &mut Self {
        let start = samples(at_seconds);
        self.samples.resize(self.samples.len().max(start + sound.len()), 0.0);
        self.samples[start..].iter_mut().zip(sound).for_each(|(mix, sample)| *mix += gain * sample);
        self
    }

    /// The echoes of a hall, which ring on for about `seconds`.
    fn reverberate(&mut self, wet: f32, seconds: f32) -> &mut Self {
        self.samples.resize(self.samples.len() + samples(seconds), 0.0);
        let dry = self.samples.clone();
        for delay in [0.0297, 0.0371, 0.0411, 0.0437, 0.0533, 0.0671] {
            let (mut line, mut dulled) = (vec![0.0; samples(delay)], 0.0);
            let feedback = 0.001f32.powf(delay / seconds);
            for (index, (mix, dry)) in self.samples.iter_mut().zip(&dry).enumerate() {
                let slot = index % line.len();
                dulled += 0.45 * (line[slot] - dulled);
                line[slot] = dry + feedback * dulled;
                *mix += wet * dulled / 6.0;
            }
        }
        self
    }

    fn into_wav(self) -> Vec<u8> {
        let loudest = self.samples.iter().fold(f32::EPSILON, |loudest, sample| sample.abs().max(loudest));
        let gain = self.peak * f32::from(i16::MAX) / loudest;
        let spec = hound::WavSpec {
            channels: 1,
            sample_rate: RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut file = Cursor::new(Vec::new());
        let written = hound::WavWriter::new(&mut file, spec).and_then(|mut writer| {
            self.samples.iter().try_for_each(|sample| writer.write_sample((sample * gain) as i16))?;
            writer.finalize()
        });
        written.map(|()| file.into_inner()).unwrap_or_default()
    }
}

/// A note of the pentatonic scale on D (宫 商 角 徵 羽), counted from the D above middle C.
#[derive(Clone, Copy)]
struct Degree(i32);

impl Degree {
    fn hertz(self) -> f32 {
        let semitones = 12 * self.0.div_euclid(5) + [0, 2, 4, 7, 9][self.0.rem_euclid(5) as usize];
        293.66 * (semitones as f32 / 12.0).exp2()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn heard(wav: &[u8]) -> Vec<f32> {
        let samples = hound::WavReader::new(wav).unwrap().into_samples::<i16>();
        samples.map(|sample| f32::from(sample.unwrap()) / 32768.0).collect()
    }

    fn loudness(samples: &[f32]) -> f32 {
        (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
    }

    #[test]
    fn every_cue_is_its_own_and_can_be_heard_and_ends_without_a_click() {
        let wavs: Vec<Vec<u8>> = Cue::ALL.iter().map(|&which| cue(which)).collect();
        for (index, (wav, which)) in wavs.iter().zip(Cue::ALL).enumerate() {
            let samples = heard(wav);
            assert!(!wavs[..index].contains(wav) && *wav == cue(*which), "{which:?}");
            assert!(loudness(&samples) > 0.01, "{which:?} is too faint");
            assert!(samples[0].abs() < 0.02 && samples[samples.len() - 1].abs() < 0.02, "{which:?} clicks");
        }
    }

    #[test]
    fn the_music_is_long_and_quiet() {
        for &which in Tune::ALL {
            let samples = heard(&tune(which));
            assert!(samples.len() > super::samples(45.0), "{which:?}");
            assert!((0.02..0.1).contains(&loudness(&samples)), "{which:?}: {}", loudness(&samples));
        }
    }

    #[test]
    fn the_scale_has_five_notes_to_the_octave() {
        let scale = [-1, 0, 1, 2, 3, 4, 5].map(|step| Degree(step).hertz().round());
        assert_eq!(scale, [247.0, 294.0, 330.0, 370.0, 440.0, 494.0, 587.0]);
    }
}
