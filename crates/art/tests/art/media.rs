//! Pictures, sounds and fonts in each format.

use std::collections::HashSet;

use base64::Engine;
use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, ImageFormat, Rgba, RgbaImage};
use taoyuan_art::{ArtPack, Easel, Fault, Medium};

use crate::files::*;

#[test]
fn every_format_is_told_by_content_whatever_the_extension() {
    let drawing = svg(r##"<rect width="10" height="10" fill="#0f0"/>"##);
    let text = format!("<?xml version=\"1.0\"?>\r\n<!-- 杀 -->\r\n{}", String::from_utf8_lossy(&drawing));
    let embedded = base64::prelude::BASE64_STANDARD.encode(png(GREEN));
    let mut forms = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP]
        .map(|it| encode(&tricolour(20), it))
        .to_vec();
    forms.extend([
        [b"\xef\xbb\xbf", text.as_bytes()].concat(),
        "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect(),
        svg(&format!(r#"<image width="10" height="10" href="data:image/png;base64,{embedded}"/>"#)),
        drawing,
    ]);
    for (index, bytes) in forms.into_iter().enumerate() {
        for name in ["杀.png", "杀.jpg", "杀.mp3", "杀.dat"] {
            let (_folder, pack) = pack_of(&[(name, bytes.clone())]);
            assert_eq!(
                (pack.assets()[0].key(), middle(&pack.assets()[0])),
                (&slash(), GREEN),
                "{index} as {name}"
            );
        }
    }
}

#[test]
fn a_picture_of_any_size_or_shape_is_cropped_and_never_stretched() {
    for side in [6, 20, 1500] {
        let (_folder, pack) = pack_of(&[("曹操.png", encode(&tricolour(side), ImageFormat::Png))]);
        assert_eq!(colours(&pack.assets()[0], [(8, 0), (51, 59)]), [GREEN; 2], "{side}");
    }
    for (width, height) in [(1, 1), (1, 4000), (4000, 1)] {
        let sliver = image::RgbImage::from_pixel(width, height, image::Rgb(BLUE));
        let (_folder, pack) = pack_of(&[("曹操.png", encode(&sliver, ImageFormat::Png))]);
        assert_eq!(colours(&pack.assets()[0], [(0, 0), (59, 59)]), [BLUE; 2], "{width}x{height}");
    }
}

#[test]
fn a_cutout_on_a_card_is_shown_whole() {
    let mut image = RgbaImage::from_fn(90, 30, |x, y| image::Pixel::to_rgba(tricolour(30).get_pixel(x, y)));
    (0..10).flat_map(|x| (0..10).map(move |y| (x, y))).for_each(|(x, y)| image.put_pixel(x, y, Rgba([0; 4])));
    let mut bytes = std::io::Cursor::new(Vec::new());
    image.write_to(&mut bytes, ImageFormat::Png).unwrap();
    let (_folder, pack) = pack_of(&[("杀.png", bytes.into_inner())]);
    assert_eq!(
        colours(&pack.assets()[0], [(10, 32), (30, 30), (50, 30), (30, 5)]),
        [RED, GREEN, BLUE, [0; 3]]
    );
}

/// A photograph taken with the camera on its side, which says so.
pub(crate) fn sideways_photo() -> Vec<u8> {
    let (image, mut bytes) = (tricolour(20), Vec::new());
    let mut encoder = JpegEncoder::new(&mut bytes);
    let quarter_turn_clockwise = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    encoder.set_exif_metadata(quarter_turn_clockwise.to_vec()).unwrap();
    encoder.write_image(&image, 60, 20, image::ExtendedColorType::Rgb8).unwrap();
    bytes
}

#[test]
fn exif_rotation_is_honoured() {
    let (_folder, pack) = pack_of(&[("icon.jpg", sideways_photo())]);
    assert_eq!(colours(&pack.assets()[0], [(30, 10), (30, 30), (30, 50)]), [RED, GREEN, BLUE]);
}

/// The smallest Ogg Vorbis file that there is, holding a moment of silence.
fn silent_ogg() -> Vec<u8> {
    // Fields of the set-up header, as values and widths: one each of codebook, floor, residue, mapping and mode.
    let fields =
        [(0, 8), (0x56_4342, 24), (1, 16), (2, 24), (0, 44), (1, 16), (0, 7), (7, 4), (0, 209), (1, 1)];
    let bits: Vec<u8> = fields
        .iter()
        .flat_map(|&(value, width)| (0..width).map(move |at| u8::from(at < 32 && value >> at & 1 == 1)))
        .collect();
    let setup: Vec<u8> =
        bits.chunks(8).map(|byte| byte.iter().rev().fold(0, |sum, bit| sum << 1 | bit)).collect();
    let pages = [
        vec![[&b"\x01vorbis\0\0\0\0\x01\x44\xac\0\0"[..], &[0; 12], b"\x88\x01"].concat()],
        vec![[&b"\x03vorbis"[..], &[0; 8], &[1]].concat(), [&b"\x05vorbis"[..], &setup].concat()],
        vec![vec![0]; 11],
    ];
    let page = |(number, packets): (usize, &Vec<Vec<u8>>)| {
        let (flags, samples) = [(2, 0u64), (0, 0), (4, 1280)][number];
        let mut page =
            [&b"OggS\0"[..], &[flags], &samples.to_le_bytes(), &[0; 4], &[number as u8], &[0; 7]].concat();
        page.extend(
            [packets.len()].into_iter().chain(packets.iter().map(Vec::len)).map(|length| length as u8),
        );
        page.extend(packets.concat());
        let step = |sum: u32, _| if sum >> 31 == 1 { sum << 1 ^ 0x04c1_1db7 } else { sum << 1 };
        let checksum = page.iter().fold(0, |sum, &byte| (0..8).fold(sum ^ u32::from(byte) << 24, step));
        page[22..26].copy_from_slice(&checksum.to_le_bytes());
        page
    };
    pages.iter().enumerate().flat_map(page).collect()
}

#[test]
fn ogg_mp3_and_wav_are_told_by_content() {
    let silent_mp3 = [&b"\xff\xfb\x90\xc0"[..], &[0; 413]].concat().repeat(20);
    let tagged_mp3 = [&b"ID3\x03\0\0\0\0\0\x40"[..], &[0; 0x40], &silent_mp3].concat();

    for bytes in [silent_ogg(), silent_mp3, tagged_mp3, wav(22_050, 500)] {
        let (_folder, pack) = pack_of(&[("杀.png", bytes.clone())]);
        assert_eq!(keys(&pack), ["voice/card/slash"]);
        assert_eq!(pack.assets()[0].load(), Ok(bytes));
    }
}

/// One block of 256 bytes, in the encoding of this tag, as IMA ADPCM lays its header out.
fn wav_tagged(tag: u8) -> Vec<u8> {
    let format = [tag, 0, 1, 0, 0x40, 0x1f, 0, 0, 0xd7, 0x0f, 0, 0, 0, 1, 4, 0, 2, 0, 0xf9, 1];
    [&b"RIFF\x28\x01\0\0WAVEfmt \x14\0\0\0"[..], &format, b"data\0\x01\0\0", &[0; 256]].concat()
}

#[test]
fn adpcm_is_read_and_an_encoding_that_is_not_is_named() {
    let opus = [&b"OggS\0\x02"[..], &[0; 20], b"\x01\x13OpusHead\x01\x01", &[0; 9]].concat();
    let codec = |name: &str| Err(Fault::Codec(name.to_owned()));
    for (bytes, verdict) in
        [(wav_tagged(0x11), Ok(())), (wav_tagged(0x31), codec("GSM")), (opus, codec("Opus"))]
    {
        assert_eq!(pack_of(&[("杀.ogg", bytes)]).1.assets()[0].check(), verdict);
    }
}

#[test]
fn a_photographs_colour_profile_is_applied_and_a_bad_one_ignored() {
    let shown = |profile: Vec<u8>| {
        let (image, mut bytes) = (image::RgbImage::from_pixel(8, 8, image::Rgb([200, 100, 50])), Vec::new());
        let mut encoder = image::codecs::png::PngEncoder::new(&mut bytes);
        encoder.set_icc_profile(profile).unwrap();
        image.write_with_encoder(encoder).unwrap();
        let (_folder, pack) = pack_of(&[("曹操.png", bytes)]);
        let pixel = Easel::default().paint(&pack.assets()[0], [8, 8]).unwrap().pixel(4, 4).unwrap();
        [pixel.red(), pixel.green(), pixel.blue()]
    };
    let converted = shown(moxcms::ColorProfile::new_display_p3().encode().unwrap());
    assert!(converted.iter().zip([215, 93, 31]).all(|(got, due)| got.abs_diff(due) <= 2), "{converted:?}");
    assert_eq!(shown(b"no profile".to_vec()), [200, 100, 50]);
}

#[test]
fn every_default_file_decodes_and_no_two_pictures_are_alike() {
    let (pack, mut seen) = (ArtPack::built_in(), HashSet::new());
    assert_eq!(faults(&pack), []);
    for asset in pack.assets().iter().filter(|asset| asset.key().medium() == Medium::Picture) {
        let pixels = Easel::default().paint(asset, [32, 32]).unwrap().data().to_vec();
        assert!(pixels.iter().any(|&byte| byte > 0) && seen.insert(pixels), "{}", asset.key());
    }
}
