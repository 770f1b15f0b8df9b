//! `card render` and `card sheets`.

use std::path::Path;
use std::process::{Command, Output};

use image::{Rgb, RgbImage};
use serde_json::{Value, json};

const MANIFEST: &str = r#"Mod(api: 1, generals: [
    (id: "laowang", name: (zh: "老王", en: "Old Wang"), kingdom: Qun, gender: Male, hp: 4, skills: ["wusheng"]),
])"#;

fn card(data: &Path, line: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_taoyuan-cli"));
    command.current_dir(data).args(["--data-dir", ".", "--lang", "en", "--json", "card"]);
    command.args(line.split(' ')).output().unwrap()
}

fn report(data: &Path, line: &str) -> Value {
    let ran = card(data, line);
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
    serde_json::from_slice(&ran.stdout).unwrap()
}

fn paint(path: &Path, colour: [u8; 3]) {
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    RgbImage::from_pixel(60, 80, Rgb(colour)).save(path).unwrap();
}

#[test]
fn a_mods_general_has_the_portrait_that_the_window_would_show() {
    let folder = tempfile::tempdir().unwrap();
    let (data, [red, blue]) = (folder.path(), [[255, 0, 0], [0, 0, 255]]);
    let portrait = || {
        let made = report(data, "render 老王 --packs mine --output 牌/王.png");
        let picture = image::open(data.join("牌/王.png")).unwrap().into_rgb8();
        assert_eq!(
            made,
            json!({ "file": "牌/王.png", "width": picture.width(), "height": picture.height() })
        );
        picture[(900, 700)].0
    };
    paint(&data.join("mods/mine/laowang.png"), red);
    std::fs::write(data.join("mods/mine/mod.ron"), MANIFEST).unwrap();
    assert_eq!(portrait(), red);
    paint(&data.join("packs/ink/老王.png"), blue);
    assert_eq!(portrait(), blue);
    let settings = r#"(format: 1, language: Some(Chinese), packs: [(pack: Named("ink"), on: false)])"#;
    std::fs::write(data.join("settings.ron"), settings).unwrap();
    assert_eq!(portrait(), red);
}

#[test]
fn a_set_becomes_sheets_and_a_wrong_call_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let made = report(folder.path(), "sheets --packs example,god --output set.pdf");
    assert_eq!(made, json!({ "file": "set.pdf", "cards": 12, "pages": 2 }));
    assert!(std::fs::read(folder.path().join("set.pdf")).unwrap().starts_with(b"%PDF"));

    for (line, status) in
        [("render nobody", 2), ("render guanyu --packs nothing", 2), ("sheets --packs god --only cards", 1)]
    {
        assert_eq!(
            card(folder.path(), &format!("{line} --output none")).status.code(),
            Some(status),
            "{line}"
        );
        assert!(!folder.path().join("none").exists());
    }
}
