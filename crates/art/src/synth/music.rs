//! Two quiet pentatonic pieces for zither and flute.

use super::instruments::{bell, flute, zither};
use super::{Degree, Track};
use crate::Tune;

/// Eight beats: the degree of the bass, and the melody as degrees with their beats.
type Phrase = (i32, &'static [(i32, f32)]);

/// In the 宫 mode, coming home to D.
const GARDEN: [Phrase; 4] = [
    (-5, &[(2, 1.0), (3, 0.5), (4, 0.5), (3, 2.0), (2, 1.0), (1, 0.5), (2, 0.5), (0, 2.0)]),
    (-6, &[(4, 1.5), (5, 0.5), (4, 1.0), (3, 1.0), (2, 0.5), (3, 0.5), (1, 3.0)]),
    (-7, &[(3, 1.0), (5, 1.0), (6, 1.5), (7, 0.5), (6, 0.5), (5, 0.5), (4, 1.0), (3, 2.0)]),
    (-5, &[(4, 1.0), (3, 0.5), (2, 0.5), (1, 1.0), (2, 0.5), (-1, 0.5), (0, 4.0)]),
];

/// In the 羽 mode, coming home to B, and sparse enough to think over.
const COUNCIL: [Phrase; 4] = [
    (-6, &[(-1, 2.0), (2, 1.0), (1, 0.5), (0, 0.5), (1, 4.0)]),
    (-8, &[(2, 1.5), (3, 0.5), (4, 2.0), (3, 1.0), (2, 3.0)]),
    (-9, &[(4, 1.0), (5, 1.0), (4, 0.5), (3, 0.5), (2, 1.0), (1, 1.0), (3, 3.0)]),
    (-6, &[(2, 1.5), (1, 0.5), (0, 1.0), (-2, 1.0), (-1, 4.0)]),
];

#[derive(Clone, Copy, PartialEq)]
enum Lead {
    Zither,
    Flute,
    /// The accompaniment goes on alone.
    Rest,
}

pub(super) fn play(tune: Tune) -> Track {
    let (phrases, beat, verses): (_, f32, &[Lead]) = match tune {
        Tune::Menu => (GARDEN, 0.85, &[Lead::Zither, Lead::Flute]),
        Tune::Table => (COUNCIL, 1.0, &[Lead::Zither, Lead::Rest, Lead::Flute]),
    };
    let mut track = Track::new(0.32);
    let bars = verses.iter().flat_map(|&lead| phrases.map(|phrase| (lead, phrase)));
    for (index, (lead, (bass, melody))) in bars.enumerate() {
        let start = index as f32 * 8.0 * beat;
        // A broken chord that rises from the bass, and a thinner echo of it.
        for (beats, above, gain) in
            [(0.0, 0, 0.7), (1.0, 3, 0.3), (2.0, 5, 0.3), (4.0, 0, 0.4), (5.5, 5, 0.25)]
        {
            track.add(start + beats * beat, gain, zither(Degree(bass + above).hertz(), 3.5));
        }
        let mut at = start;
        for &(degree, beats) in melody {
            let long = beats >= 2.0;
            match lead {
                Lead::Zither if long => track.add(at, 0.25, zither(Degree(degree + 1).hertz(), 0.12)).add(
                    at + 0.08,
                    0.8,
                    zither(Degree(degree).hertz(), 3.0),
                ),
                Lead::Zither => track.add(at, 0.65, zither(Degree(degree).hertz(), 2.0)),
                Lead::Flute => track.add(at, 0.17, flute(Degree(degree + 5).hertz(), beats * beat * 1.02)),
                Lead::Rest if long => track.add(at, 0.1, bell(Degree(degree + 5).hertz(), 3.0)),
                Lead::Rest => &mut track,
            };
            at += beats * beat;
        }
    }
    track.reverberate(0.9, 2.2);
    track
}
