//! Cards as they come out, measured as a print shop would.

use std::io::Cursor;
use std::sync::Arc;

use image::{Rgb, RgbImage};
use taoyuan_art::{ArtPack, Shelf};
use taoyuan_printing::{PrintError, Printer, Subject};
use taoyuan_sanguosha::Content;
use taoyuan_sanguosha::modding::ModSource;
use taoyuan_text::Narrator;
use taoyuan_words::{Language, Text};

const MAGENTA: Rgb<u8> = Rgb([255, 0, 255]);

/// In English, which needs no Chinese font, with a pack of magenta pictures of these names.
fn print<T>(content: &Content, files: &[&str], job: impl FnOnce(Printer) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    for path in files.iter().map(|file| folder.path().join(file)) {
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        RgbImage::from_pixel(93, 130, MAGENTA).save(path).unwrap();
    }
    let shelf = Shelf::new([&ArtPack::open(folder.path()), &ArtPack::built_in()], &Default::default());
    job(Printer::new(Narrator { text: &Text::new(Language::English), content }, &shelf).unwrap())
}

fn standard() -> Arc<Content> {
    Content::load(["standard"]).unwrap()
}

/// The card of a mod's general who has these fields, and a skill with this text.
fn home_made(fields: &str, text: &str) -> Result<RgbImage, PrintError> {
    let manifest = format!(
        r#"Mod(api: 1, skills: [(id: "knack", name: (en: "<Knack>"), text: (en: "{text}"))],
        generals: [(id: "hero", name: (en: "A & B"), kingdom: Wu, gender: Male, skills: ["knack"], {fields})])"#
    );
    let source = ModSource { id: "mine".to_owned(), manifest, scripts: Default::default() };
    let content = Content::described(["mine"], vec![source]).unwrap();
    print(&content, &[], |printer| printer.draw(Subject::named(&content, "a & b").unwrap(), 4))
}

#[test]
fn a_png_is_63_by_88_millimetres_at_more_than_300_dpi() {
    let content = standard();
    let file = print(&content, &[], |it| it.png(Subject::named(&content, "关羽").unwrap())).unwrap();
    let reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let (info, density) = (reader.info(), reader.info().pixel_dims.unwrap());
    assert_eq!([info.width * 1000 / density.xppu, info.height * 1000 / density.yppu], [63, 88]);
    assert_eq!([info.width, info.height], taoyuan_printing::PIXELS);
    assert!(density.unit == png::Unit::Meter && f64::from(density.xppu) * 0.0254 >= 300.0);
}

#[test]
fn the_players_pictures_are_printed_within_the_border() {
    let content = standard();
    for (name, file, [x, y]) in [
        ("guanyu", "关羽.png", [36, 30]),
        ("杀", "slash.png", [31, 40]),
        ("Slash", "image/card/slash.png", [57, 22]),
    ] {
        let draw =
            |files| print(&content, files, |it| it.draw(Subject::named(&content, name).unwrap(), 2)).unwrap();
        let files = [file];
        let (plain, own) = (draw(&[]), draw(&files));
        assert!(own[(2 * x, 2 * y)] == MAGENTA && plain[(2 * x, 2 * y)] != MAGENTA, "{file}");
        assert!([(1, 1), (4, 4), (124, 88), (63, 174)].iter().all(|&at| own[at] == plain[at]), "{file}");
    }
}

#[test]
fn all_that_a_mod_says_of_its_general_shows_on_the_card() {
    let cards = [
        ("hp: 3", "Draw a card."),
        ("hp: 4", "Draw a card."),
        ("hp: 19", "Draw a card."),
        ("hp: 20", "Draw a card."),
        (r#"hp: 3, title: (en: "The </text>")"#, "Draw a card."),
        ("hp: 3", "Draw two cards."),
    ];
    let cards = cards.map(|(fields, text)| home_made(fields, text).unwrap().into_raw());
    assert_eq!(std::collections::HashSet::from(cards.clone()).len(), cards.len());
}

#[test]
fn a_text_that_cannot_fit_is_refused_by_name() {
    let skills: Vec<String> =
        (0..8).map(|at| format!(r#"(id: "s{at}", text: (en: "{}"))"#, "word ".repeat(190))).collect();
    let manifest = format!(
        r#"Mod(api: 1, skills: [{}], generals: [(id: "talker", kingdom: Wu, gender: Male, hp: 3, skills: {:?})])"#,
        skills.join(","),
        Vec::from_iter((0..8).map(|at| format!("s{at}")))
    );
    let source = ModSource { id: "mine".to_owned(), manifest, scripts: Default::default() };
    let content = Content::described(["mine"], vec![source]).unwrap();
    let printed = print(&content, &[], |it| it.pdf(&Subject::all(&content), drop));
    assert_eq!(printed, Err(PrintError::TooMuchText("talker".to_owned())));
}

#[test]
fn every_built_in_general_and_card_fits() {
    let content = Content::load(Content::every_pack()).unwrap();
    let (text, bare) = (Text::new(Language::English), Shelf::default());
    let printer = Printer::new(Narrator { text: &text, content: &content }, &bare).unwrap();
    let cards = content.kinds().map(|kind| Subject::card(&content, kind));
    for subject in Subject::generals(&content).into_iter().chain(cards) {
        assert_eq!(printer.draw(subject, 1).err(), None);
    }
}

#[test]
fn a_pdf_has_every_copy_nine_to_an_a4_sheet() {
    let content = standard();
    assert_eq!((Subject::deck(&content).len(), Subject::all(&content).len()), (108, 133));
    let [guanyu, slash] = ["guanyu", "slash"].map(|name| Subject::named(&content, name).unwrap());
    let (subjects, mut told) = ([[guanyu].as_slice(), &[slash; 9]].concat(), Vec::new());
    let file = print(&content, &[], |it| it.pdf(&subjects, |done| told.push(done))).unwrap();
    let file = String::from_utf8_lossy(&file);
    let counts =
        ["/MediaBox [0 0 595.27", "/Subtype /Image", "63 0 0 88 ", " l\n"].map(|it| file.matches(it).count());
    assert_eq!((counts, told), ([2, 2, 10, 16 + 8], vec![1, 10]));
    assert_eq!(print(&content, &[], |it| it.pdf(&[], drop)), Err(PrintError::Nothing));
}
