//! A zip works like a folder.

use taoyuan_art::Fault;

use crate::files::*;

/// Writes other bytes over a placeholder of the same length, which a zip has in two places.
fn rename(zip: &mut [u8], placeholder: &str, name: &[u8]) {
    assert_eq!(placeholder.len(), name.len());
    while let Some(at) = zip.windows(name.len()).position(|bytes| bytes == placeholder.as_bytes()) {
        zip[at..at + name.len()].copy_from_slice(name);
    }
}

/// Writes over a field of each entry in the zip's directory.
fn patch_directory(zip: &mut [u8], offset: usize, value: &[u8]) {
    let entries: Vec<usize> = (0..zip.len()).filter(|&at| zip[at..].starts_with(b"PK\x01\x02")).collect();
    entries.into_iter().for_each(|at| zip[at + offset..][..value.len()].copy_from_slice(value));
}

#[test]
fn a_wrapping_folder_and_litter_make_no_difference() {
    let files = [
        ("水墨/卡牌/杀.png", png(RED)),
        ("水墨/PACK.RON", br#"(name: "Ink")"#.to_vec()),
        ("水墨/Thumbs.db", vec![1]),
        ("水墨/desktop.ini", vec![1]),
        ("水墨/.DS_Store", vec![1]),
        ("水墨/卡牌/._杀.png", vec![1]),
        ("__MACOSX/水墨/卡牌/闪.png", vec![1]),
    ];
    for (_folder, pack) in [open_zip(&zip(&files)), pack_of(&files)] {
        assert_eq!(
            (keys(&pack), pack.unmatched(), faults(&pack)),
            (vec!["card/slash".to_owned()], &[][..], vec![])
        );
        assert_eq!(pack.name(&taoyuan_words::Text::new(taoyuan_words::Language::English)), "Ink");
        assert_eq!(middle(&pack.assets()[0]), RED);
    }
}

#[test]
fn names_are_read_as_chinese_windows_and_macos_write_them() {
    let mut bytes = zip(&[("Q1.png", png(RED)), ("Q222\\Q333.png", png(GREEN)), ("Q44.png", png(BLUE))]);
    // In GBK, 杀 happens to be valid UTF-8 as well.
    for (placeholder, name) in [("Q1.png", "杀.png"), ("Q222", "武将"), ("Q333", "曹操")] {
        rename(&mut bytes, placeholder, &encoding_rs::GBK.encode(name).0);
    }
    rename(&mut bytes, "Q44", "闪".as_bytes());
    let (_folder, pack) = open_zip(&bytes);
    let found: Vec<_> = pack.assets().iter().map(|asset| (asset.key().to_string(), middle(asset))).collect();
    let expected = [("card/jink", BLUE), ("card/slash", RED), ("general/caocao", GREEN)];
    assert_eq!(found, expected.map(|(key, colour)| (key.to_owned(), colour)));
}

#[test]
fn a_path_that_leads_outside_and_a_link_are_refused() {
    let outside = ["../杀.png", "a/../../闪.png", "/桃.png", "C:/酒.png", "..\\决斗.png"];
    let (_folder, pack) = open_zip(&zip(&outside.map(|name| (name, png(RED)))));
    assert_eq!(faults(&pack), outside.map(|name| (name.replace('\\', "/"), Fault::Outside)));
    assert!(pack.assets().is_empty());

    let mut linked = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    linked.add_symlink("杀.png", "../secret.png", zip::write::SimpleFileOptions::default()).unwrap();
    assert_eq!(faults(&open_zip(linked.finish().unwrap().get_ref()).1), [("杀.png".to_owned(), Fault::Link)]);
}

#[test]
fn a_zip_that_cannot_be_used_is_named_with_its_cause() {
    let good = zip(&[("a/杀.png", png(RED)), ("b/杀.png", png(RED)), ("c/杀.png", png(RED))]);
    let patched = |offset, value: &[u8]| {
        let mut bytes = good.clone();
        patch_directory(&mut bytes, offset, value);
        bytes
    };
    let fault = |bytes: &[u8]| {
        let [(file, fault)] = faults(&open_zip(bytes).1).try_into().unwrap();
        assert_eq!(file, "图包 一.ZIP");
        fault
    };
    assert!(matches!(fault(&good[..good.len() / 2]), Fault::Broken(_)));
    assert_eq!(fault(b""), Fault::Empty);
    assert_eq!(fault(b"Rar!\x1a\x07\0"), Fault::NotAPack);
    assert_eq!(fault(&patched(8, &[1])), Fault::Password);
    for (method, name) in [(12, "bzip2"), (14, "LZMA"), (93, "Zstandard")] {
        assert_eq!(fault(&patched(10, &[method])), Fault::Compression(name.to_owned()));
    }
    assert_eq!(fault(&patched(24, &4_000_000_000u32.to_le_bytes())), Fault::TooMuchUnpacked);

    let mut crowded = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    (0..50_001).for_each(|at| {
        crowded.add_directory(at.to_string(), zip::write::SimpleFileOptions::default()).unwrap()
    });
    assert_eq!(fault(crowded.finish().unwrap().get_ref()), Fault::TooManyEntries);
}

#[test]
fn an_entry_that_lies_about_its_size_is_still_held_to_the_limit() {
    let mut bytes = zip(&[("pack.ron", vec![b' '; 2 << 20])]);
    patch_directory(&mut bytes, 24, &10u32.to_le_bytes());
    let found = faults(&open_zip(&bytes).1);
    assert!(matches!(found[..], [(_, Fault::TooManyBytes { .. } | Fault::Broken(_))]), "{found:?}");
}
