//! A general's card: the name down a band of the kingdom's colour, the portrait beside it, and the skills beneath.

use taoyuan_art::{Anchor, Key, Part, Style, is_chinese};
use taoyuan_sanguosha::{GeneralId, GeneralInfo, HEGEMONY, Kingdom, plain_id};
use taoyuan_text::Narrator;
use taoyuan_words::tr;

use crate::PrintError;
use crate::passage::{Paragraph, Passage, Room};
use crate::proof::{Area, FACE, GOLD, INK, PAPER, Proof, bold, fill, stroke};

const BAND: Area = Area { width: 108.0, ..FACE };
/// It has a seat's shape, so a crop shows the same part here as at the table.
const PORTRAIT: Area =
    Area { x: FACE.x + BAND.width, y: FACE.y, width: 478.0, height: 478.0 * 187.0 / 144.0 };
const SEAL: Area = Area { x: 29.0, y: 32.0, width: 94.0, height: 94.0 };
const TEXT: Room = Room { width: FACE.width - 2.0 * MARGIN, usual: 215.0, most: 370.0 };
const TEXT_BOTTOM: f32 = 824.0;
/// Above and below the text, and beside it.
const PADDING: f32 = 14.0;
const MARGIN: f32 = 22.0;
const MAGATAMA: f32 = 44.0;
/// More HP than this is written as a number.
const MOST_MAGATAMA: i16 = 8;

/// A light shade and a dark one.
fn colours(kingdom: Kingdom) -> [&'static str; 2] {
    match kingdom {
        Kingdom::Wei => ["#2f5596", "#13233f"],
        Kingdom::Shu => ["#a32f24", "#45110e"],
        Kingdom::Wu => ["#2a7546", "#0f2f1c"],
        Kingdom::Qun => ["#6e675c", "#2a2622"],
        Kingdom::God => ["#96701a", "#3d2b08"],
    }
}

pub(crate) fn draw(proof: &mut Proof, narrator: Narrator, general: GeneralId) -> Result<(), PrintError> {
    let (info, name) = (narrator.content.general(general), narrator.general(general));
    let skills = info.skills.iter().filter(|&&skill| !narrator.content.skill(skill).unlisted);
    let skills =
        skills.map(|&it| Paragraph { label: Some(narrator.skill(it)), text: narrator.skill_text(it) });
    let companions = narrator.companions(general).map(|text| Paragraph { label: None, text });
    let paragraphs: Vec<Paragraph> = skills.chain(companions).collect();
    let passage = Passage::fit(proof.lettering, &paragraphs, TEXT)
        .ok_or_else(|| PrintError::TooMuchText(name.clone()))?;
    let top = (TEXT_BOTTOM - passage.height - 2.0 * PADDING).min(PORTRAIT.bottom() - 2.0);
    let panel = Area { y: top, height: TEXT_BOTTOM - top, ..FACE };

    let [light, dark] = colours(info.kingdom);
    proof.draw(&format!(
        r#"<linearGradient id="ground" x2="0" y2="1"><stop stop-color="{light}"/><stop offset=".8" stop-color="{dark}"/></linearGradient>{}"#,
        FACE.svg(0.0, &fill("url(#ground)"))
    ))?;
    portrait(proof, Key::General(info.id.clone()).among(narrator.content));
    seal(proof, info.kingdom, &narrator.kingdom(info.kingdom))?;
    hp(proof, info, top)?;

    let mut svg = name_column(proof, &name, top);
    svg.extend(narrator.title(general).map(|title| ribbon(proof, &title, dark, top)));
    svg += &panel.svg(0.0, &(fill(PAPER) + &stroke(GOLD, 2.5)));
    svg += &passage.svg([panel.x + MARGIN, panel.middle()[1] - passage.height / 2.0], light);
    let gender = tr!(narrator.text, &format!("gender-{}", info.gender.id()));
    for (words, x, anchor, room) in [
        (narrator.pack(&info.pack), panel.x + MARGIN, Anchor::Start, 400.0),
        (gender, panel.right() - MARGIN, Anchor::End, 120.0),
    ] {
        svg += &proof.lettering.line(&words, [x, TEXT_BOTTOM + 17.0], anchor, 18.0, room, &bold(GOLD, 18.0));
    }
    proof.draw(&svg)
}

fn portrait(proof: &mut Proof, key: Key) {
    proof.lay(key, PORTRAIT).or_else(|| proof.lay(Part::GeneralBack, PORTRAIT));
    // A frame with no hole in it would hide the portrait.
    if let Some((_, frame)) = proof.find(&Part::GeneralFrame.into(), |_| PORTRAIT)
        && frame.pixel(frame.width() / 2, frame.height() / 2).is_some_and(|middle| middle.alpha() <= 128)
    {
        proof.put(&frame, PORTRAIT);
    }
}

fn seal(proof: &mut Proof, kingdom: Kingdom, name: &str) -> Result<(), PrintError> {
    if proof.lay(Part::of_kingdom(kingdom), SEAL).is_some_and(|seal| seal.style() == Style::Face) {
        return Ok(());
    }
    let (size, style) =
        (if is_chinese(name) { 52.0 } else { 30.0 }, proof.family_for(name) + &bold(PAPER, 30.0));
    proof.draw(&proof.lettering.line(name, SEAL.middle(), Anchor::Middle, size, 58.0, &style))
}

/// It stands just above `bottom`. A general of Kingdom Wars has half points, of which two make a magatama.
fn hp(proof: &mut Proof, info: &GeneralInfo, bottom: f32) -> Result<(), PrintError> {
    const STEP: f32 = MAGATAMA - 6.0;
    let (whole, has_half) =
        if plain_id(&info.pack) == HEGEMONY { (info.hp / 2, info.hp % 2 == 1) } else { (info.hp, false) };
    let (drawn, times) =
        if whole > MOST_MAGATAMA { (1, format!("×{whole}")) } else { (whole, String::new()) };
    let number = times + if has_half { "+½" } else { "" };

    let (row, lettered) = (f32::from(drawn) * STEP, proof.lettering.width(&number, 34.0));
    let (width, height) = (row + lettered + 26.0, MAGATAMA + 10.0);
    let plate = Area { x: FACE.right() - 16.0 - width, y: bottom - height - 8.0, width, height };
    let ground = plate.svg(height / 2.0, &(fill(INK) + &stroke(GOLD, 1.5)));
    let (at, ink) = ([plate.x + 13.0 + row, plate.middle()[1]], bold(PAPER, 34.0));
    proof.draw(&(ground + &proof.lettering.line(&number, at, Anchor::Start, 34.0, lettered, &ink)))?;
    for index in 0..drawn {
        let x = plate.x + 10.0 + f32::from(index) * STEP;
        proof.lay(Part::GreenMagatama, Area { x, y: plate.y + 5.0, width: MAGATAMA, height: MAGATAMA });
    }
    Ok(())
}

/// From the seal down to `bottom`.
fn name_column(proof: &Proof, name: &str, bottom: f32) -> String {
    let (top, family) = (SEAL.bottom() + 16.0, proof.family_for(name));
    let size = if is_chinese(name) { 84.0 } else { 74.0 };
    let column = |style: String| {
        proof.lettering.column(name, BAND.middle()[0], [top, bottom - top - 14.0], size, &(style + &family))
    };
    column(fill(INK) + &stroke(INK, 6.0) + r#"opacity=".55" "#) + &column(bold(PAPER, 40.0))
}

/// It hangs over the portrait's edge, beside the name.
fn ribbon(proof: &Proof, title: &str, colour: &str, bottom: f32) -> String {
    const SIZE: f32 = 32.0;
    let top = SEAL.bottom() + 10.0;
    let wanted = if is_chinese(title) {
        SIZE * title.chars().count() as f32
    } else {
        proof.lettering.width(title, SIZE * 0.85) + 4.0
    };
    let length = wanted.min(bottom - top - 38.0);
    let ribbon = Area { x: PORTRAIT.x - 4.0, y: top, width: SIZE + 14.0, height: length + 24.0 };
    ribbon.svg(8.0, &(fill(colour) + &stroke(GOLD, 1.8)))
        + &proof.lettering.column(
            title,
            ribbon.middle()[0],
            [top + 12.0, length],
            SIZE,
            &bold("#f3db8e", SIZE),
        )
}
