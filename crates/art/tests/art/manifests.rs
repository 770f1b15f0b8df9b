//! `pack.ron`, as people save it.

use image::ImageFormat;
use taoyuan_art::{ArtPack, Fault, Style};
use taoyuan_words::{Language, Text};

use crate::files::*;

const FORMAT_1: &str = include_str!("../../../../tests/fixtures/pack-1.ron");

fn with_manifest(bytes: impl Into<Vec<u8>>) -> (tempfile::TempDir, ArtPack) {
    let picture = encode(&tricolour(20), ImageFormat::Png);
    pack_of(&[
        ("pack.ron", bytes.into()),
        ("牌/杀.png", picture.clone()),
        ("jink.png", picture.clone()),
        ("桃.png", picture),
    ])
}

#[test]
fn format_1_opens_whole_however_it_was_saved_or_typed() {
    let windows = FORMAT_1.replace('\n', "\r\n");
    let full_width = FORMAT_1
        .replace(": ", "：\u{3000}")
        .replace(',', "，")
        .replace('(', "（")
        .replace(')', "）")
        .replace('{', "｛")
        .replace("\"某某\"", "“某某”")
        .replace("\"牌/杀.png\"", "“牌/杀.png“")
        .replace("1.5", "１。５");
    let forms = [
        FORMAT_1.as_bytes().to_vec(),
        [b"\xef\xbb\xbf", windows.as_bytes()].concat(),
        encoding_rs::GBK.encode(&windows).0.into_owned(),
        "\u{feff}".encode_utf16().chain(windows.encode_utf16()).flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        full_width.into(),
    ];
    for (index, bytes) in forms.into_iter().enumerate() {
        let (_folder, pack) = with_manifest(bytes);
        assert_eq!(faults(&pack), [], "form {index}");
        let credits =
            (pack.name(&Text::new(Language::English)), pack.author().unwrap(), pack.licence().unwrap());
        assert_eq!(
            credits,
            ("水墨：“山水”，第一辑".to_owned(), "某某".to_owned(), "CC BY 4.0".to_owned()),
            "form {index}"
        );
        let shown: Vec<_> = pack.assets().iter().map(|asset| (asset.style(), middle(asset))).collect();
        assert_eq!(
            shown,
            [(Style::Unlettered, BLUE), (Style::Face, GREEN), (Style::Art, RED)],
            "form {index}"
        );
    }
}

#[test]
fn a_mistake_is_named_with_its_line_and_the_pictures_still_load() {
    for (text, line, cause) in [
        ("(\nname: \"a\"\nauthor: \"b\")", 2, "a , is missing"),
        ("(\n\nnmae: \"a\")", 3, "nmae"),
        ("(\nstyle: Whole)", 2, "Whole"),
        ("(pictures: {\n\n\"酒\": ()})", 3, "no picture called \"酒\""),
        ("(pictures: {\n\"杀\": (crop: (zoom: 0))})", 2, "zoom is from 1 to 8"),
        ("(pictures: {\n\"杀\": (crop: (x: NaN))})", 2, "from 0 to 1"),
        ("(name: \"half writ", 1, "a quotation mark is missing"),
    ] {
        let (_folder, pack) = with_manifest(text);
        let [(file, fault)] = faults(&pack).try_into().unwrap();
        let message = fault.describe(&Text::new(Language::English));
        assert!(
            file == "pack.ron" && fault.line() == Some(line) && message.contains(cause),
            "{text}: {message}"
        );
        assert_eq!(pack.assets().iter().map(middle).collect::<Vec<_>>(), [GREEN; 3]);
    }
}

#[test]
fn a_manifest_that_cannot_be_read_at_all_says_why() {
    let fault = |bytes: Vec<u8>| faults(&with_manifest(bytes).1).remove(0).1;
    assert_eq!(fault(b"(format: 2, layers: [1])".to_vec()), Fault::Newer { format: 2 });
    assert_eq!(fault(b"\x89PNG\xff\xff".to_vec()), Fault::Encoding);
    assert_eq!(fault(vec![b' '; 2 << 20]), Fault::TooManyBytes { limit: 1 << 20 });
    assert!(fault(["(a: ", &"[".repeat(100_000)].concat().into()).line().is_some());
}
