//! Finds the fonts that come with the game, or without them one that the system has.

use std::sync::LazyLock;

use resvg::usvg::fontdb;

/// Where the packages keep their fonts, from the program's folder.
const SHIPPED: [&str; 3] = ["fonts", "../share/taoyuan/fonts", "../Resources/fonts"];
const TEXT_FILE: &str = "LXGWWenKai-Regular.ttf";
const BRUSH_FILE: &str = "MaShanZheng-Regular.ttf";
const PREFERRED: [&str; 9] = [
    "LXGW WenKai",
    "KaiTi",
    "Kaiti SC",
    "Noto Serif CJK SC",
    "Noto Sans CJK SC",
    "Microsoft YaHei",
    "PingFang SC",
    "Songti SC",
    "Hiragino Sans GB",
];
/// A font that has these can show the game in Chinese.
const SAMPLE: &str = "杀闪桃诸葛懿";

/// They are needed until the program ends, and everything that letters shares this one copy of each.
#[derive(Clone, Copy, Default)]
pub struct OwnFonts {
    /// It has Chinese. With its index in its file.
    pub text: Option<(&'static [u8], u32)>,
    pub brush: Option<&'static [u8]>,
}

impl OwnFonts {
    /// Only the first call reads any file.
    pub fn find() -> Self {
        static FOUND: LazyLock<OwnFonts> = LazyLock::new(|| OwnFonts {
            text: shipped(TEXT_FILE).map(|data| (data, 0)).or_else(|| on_the_system(&PREFERRED, SAMPLE)),
            brush: shipped(BRUSH_FILE),
        });
        *FOUND
    }
}

/// For where there is no Chinese font, and no window to lend its own.
pub(crate) fn latin() -> Option<(&'static [u8], u32)> {
    const FAMILIAR: [&str; 4] = ["Georgia", "DejaVu Serif", "Noto Serif", "Liberation Serif"];
    static FOUND: LazyLock<Option<(&[u8], u32)>> = LazyLock::new(|| on_the_system(&FAMILIAR, "Aü1"));
    *FOUND
}

pub(crate) fn covers(data: &[u8], index: u32, text: &str) -> bool {
    ttf_parser::Face::parse(data, index).is_ok_and(|face| text.chars().all(|c| face.glyph_index(c).is_some()))
}

pub(crate) fn covers_chinese(data: &[u8], index: u32) -> bool {
    covers(data, index, SAMPLE)
}

fn shipped(file: &str) -> Option<&'static [u8]> {
    let program = taoyuan_files::program_folder()?;
    let data = SHIPPED.iter().find_map(|folder| std::fs::read(program.join(folder).join(file)).ok())?;
    covers_chinese(&data, 0).then(|| &*data.leak())
}

fn on_the_system(preferred: &[&str], sample: &str) -> Option<(&'static [u8], u32)> {
    let mut system = fontdb::Database::new();
    system.load_system_fonts();
    let named = preferred.iter().filter_map(|&name| {
        system.query(&fontdb::Query { families: &[fontdb::Family::Name(name)], ..Default::default() })
    });
    let keep_if_fit =
        |data: &[u8], index| covers(data, index, sample).then(|| (&*data.to_vec().leak(), index));
    named.chain(system.faces().map(|face| face.id)).find_map(|id| system.with_face_data(id, keep_if_fit)?)
}
