//! Broken, oversized and prying files.

use image::ImageFormat;
use taoyuan_art::{ArtPack, Easel, Fault, Medium, Shelf};
use taoyuan_game::Chance;
use taoyuan_words::{Language, Text};

use crate::files::*;

fn fault_of(name: &str, bytes: Vec<u8>) -> Fault {
    let [(file, fault)] = faults(&pack_of(&[(name, bytes)]).1).try_into().unwrap();
    assert_eq!(file, name);
    fault
}

fn samples() -> Vec<Vec<u8>> {
    let rasters =
        [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP].map(|it| encode(&tricolour(64), it));
    [&rasters[..], &[svg(r#"<g><rect width="9" height="9"/><circle r="5" fill="red"/></g>"#)]].concat()
}

#[test]
fn a_half_written_picture_is_named_as_such() {
    for (index, bytes) in samples().into_iter().enumerate() {
        for length in [bytes.len() / 2, bytes.len() - 9] {
            let fault = fault_of("杀.png", bytes[..length].to_vec());
            assert!(
                fault == Fault::CutShort || fault.line().is_some(),
                "sample {index} at {length}: {fault:?}"
            );
        }
    }
}

#[test]
fn a_file_that_is_not_what_it_claims_says_what_would_work() {
    assert_eq!(fault_of("杀.png", Vec::new()), Fault::Empty);
    assert_eq!(fault_of("杀.gif", b"GIF89a".to_vec()), Fault::Unknown(Medium::Picture));
    assert_eq!(fault_of("杀.png", b"<html><svg/></html>".to_vec()), Fault::Unknown(Medium::Picture));
    assert_eq!(fault_of("杀.mp3", b"not found".to_vec()), Fault::Unknown(Medium::Sound));
    assert_eq!(fault_of("font.ttf", b"not found".to_vec()), Fault::Unknown(Medium::Font));
    assert!(matches!(fault_of("杀.ogg", b"OggS and no more".to_vec()), Fault::Broken(_)));
    assert!(matches!(fault_of("font.ttf", b"OTTO and no more".to_vec()), Fault::Broken(_)));
    assert_eq!(fault_of("杀.svg", svg("\n\n<g></rect>")).line(), Some(3));
}

#[test]
fn the_picture_beneath_a_broken_one_is_used() {
    let ((_top_folder, top), (_next_folder, next)) =
        (pack_of(&[("杀.png", vec![1])]), pack_of(&[("杀.png", png(BLUE))]));
    let shelf = Shelf::new([&top, &next], &Default::default());
    assert!(Easel::default().paint(shelf.choices(&slash()).next().unwrap(), [9, 9]).is_err());
    assert_eq!(middle(shelf.choices(&slash()).next().unwrap()), BLUE);
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let mut huge = encode(&tricolour(8), ImageFormat::Jpeg);
    let frame = huge.windows(2).position(|mark| mark == b"\xff\xc0").unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[0x3e, 0x80, 0x3e, 0x80]);
    assert_eq!(fault_of("杀.jpg", huge), Fault::TooManyPixels { width: 16_000, height: 16_000 });
    assert_eq!(fault_of("杀.wav", wav(100, 100 * 60 * 21)), Fault::TooLong);

    let folder = tempfile::tempdir().unwrap();
    let heavy = write(folder.path(), "杀.png", png(RED));
    std::fs::File::options().write(true).open(heavy).unwrap().set_len(65 << 20).unwrap();
    write(folder.path(), &("a/".repeat(65) + "闪.png"), png(RED));
    let found: Vec<Fault> =
        faults(&ArtPack::open(folder.path())).into_iter().map(|(_, fault)| fault).collect();
    assert_eq!(found, [Fault::TooDeep, Fault::TooManyBytes { limit: 64 << 20 }]);
}

#[test]
fn a_folder_of_too_many_files_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    // In many folders, since Wine reads a whole folder for each file that it makes there.
    for inner in (0..500).map(|at| folder.path().join(at.to_string())) {
        std::fs::create_dir(&inner).unwrap();
        (0..100).for_each(|at| _ = std::fs::File::create(inner.join(at.to_string())).unwrap());
    }
    assert_eq!(faults(&ArtPack::open(folder.path()))[0].1, Fault::TooManyEntries);
}

#[test]
fn an_svg_cannot_exhaust_the_stack_or_the_memory() {
    let doubling: String = (1..18)
        .map(|at| format!(r##"<g id="g{at}"><use href="#g{0}"/><use href="#g{0}"/></g>"##, at - 1))
        .collect();
    for body in [
        "<g>".repeat(49_000) + &"</g>".repeat(49_000),
        "<g/>".repeat(50_001),
        format!(r#"<rect id="g0" width="1" height="1"/>{doubling}"#),
        r##"<pattern id="p" width="99999" height="99999" patternUnits="userSpaceOnUse"><circle r="1"/></pattern>
            <rect width="9" height="9" fill="url(#p)"/>"##.to_owned(),
    ] {
        assert_eq!(fault_of("杀.svg", svg(&body)), Fault::TooIntricate, "{}", &body[..40]);
    }
    let entities = [&br#"<!DOCTYPE svg [<!ENTITY a "aaaa">]>"#[..], &svg("&a;")].concat();
    assert_eq!(fault_of("杀.svg", entities), Fault::Entities);
}

#[test]
fn an_svg_reads_no_other_file() {
    let elsewhere = tempfile::tempdir().unwrap();
    let secret = write(elsewhere.path(), "secret.png", png(RED)).display().to_string();
    for target in [&secret, "../secret.png"] {
        for body in [
            format!(r#"<image width="9" height="9" href="{target}"/>"#),
            format!(
                r##"<filter id="f"><feImage href="{target}"/></filter><rect width="9" height="9" filter="url(#f)"/>"##
            ),
        ] {
            assert_eq!(fault_of("杀.svg", svg(&body)), Fault::Reference(target.to_owned()));
        }
    }
}

#[cfg(unix)]
#[test]
fn links_are_not_followed_even_if_they_appear_later() {
    use std::os::unix::fs::symlink;

    let elsewhere = tempfile::tempdir().unwrap();
    let secret = write(elsewhere.path(), "闪.png", png(RED));
    let (folder, earlier) = pack_named(&["杀.png"]);
    std::fs::remove_file(folder.path().join("杀.png")).unwrap();
    symlink(secret, folder.path().join("杀.png")).unwrap();
    assert_eq!(faults(&earlier), [("杀.png".to_owned(), Fault::Link)]);

    symlink(elsewhere.path(), folder.path().join("more")).unwrap();
    let pack = ArtPack::open(folder.path());
    assert!(pack.assets().is_empty());
    assert_eq!(
        faults(&pack).into_iter().map(|(_, fault)| fault).collect::<Vec<_>>(),
        [Fault::Link, Fault::Link]
    );
}

#[cfg(unix)]
#[test]
fn a_files_name_cannot_drive_a_terminal() {
    let (_folder, pack) = pack_of(&[("\u{1b}[2J/杀.png", vec![1]), ("\u{1b}[2J.png", vec![1])]);
    faults(&pack);
    let text = Text::new(Language::Chinese);
    let said = pack.problems().next().unwrap().describe(&text) + &pack.unmatched()[0].describe(&text);
    assert!(said.contains("[2J/杀.png") && !said.contains('\u{1b}'), "{said}");
}

#[test]
fn whatever_is_done_to_a_files_bytes_it_draws_or_has_a_fault_that_can_be_told() {
    let (mut chance, text, mut refused) = (Chance::new(4.into()), Text::new(Language::English), 0);
    let samples = [samples(), vec![wav(8000, 200), zip(&[("杀.png", png(RED))])]].concat();
    for round in 0..420 {
        let mut bytes = samples[round % samples.len()].clone();
        for _ in 0..=chance.below(4) {
            let at = chance.below(bytes.len());
            bytes[at] = chance.below(256) as u8;
        }
        let (_folder, pack) =
            if bytes.starts_with(b"PK") { open_zip(&bytes) } else { pack_of(&[("杀.png", bytes)]) };
        for (_, fault) in faults(&pack) {
            assert!(!fault.describe(&text).contains("{fault"), "{fault:?}");
            refused += 1;
        }
    }
    assert!((100..400).contains(&refused), "{refused}");
}
