//! The default pack: the pictures under `assets/art`, and the generator's sounds.

use include_dir::{Dir, include_dir};

use crate::asset::Origin;
use crate::{ArtPackId, Asset, Cue, Effect, Key, Part, Style, Tune, synth};

static PICTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/art");

pub(crate) fn picture_keys() -> Vec<Key> {
    let ids = |folder| {
        let files = PICTURES.get_dir(folder).into_iter().flat_map(Dir::files);
        files.filter_map(|file| Some(file.path().file_stem()?.to_str()?.to_owned()))
    };
    let mut keys: Vec<Key> = ids("card").map(Key::Card).chain(ids("general").map(Key::General)).collect();
    keys.extend(taoyuan_mahjong::Tile::all().map(Key::Tile));
    keys.extend(Part::ALL.iter().map(|&part| Key::from(part)));
    keys.extend(Effect::ALL.iter().map(|&effect| Key::from(effect)));
    keys
}

pub(crate) fn assets() -> Vec<Asset> {
    let sounds = Cue::ALL.iter().map(|&cue| cue.into()).chain(Tune::ALL.iter().map(|&tune| tune.into()));
    let asset = |key| Asset::new(key, ArtPackId::BuiltIn, Origin::BuiltIn, Style::Art, None);
    picture_keys().into_iter().chain(sounds).map(asset).collect()
}

pub(crate) fn bytes(key: &Key) -> Vec<u8> {
    match *key {
        Key::Cue(cue) => synth::cue(cue),
        Key::Tune(tune) => synth::tune(tune),
        _ => PICTURES.get_file(format!("{key}.svg")).map(|file| file.contents().to_vec()).unwrap_or_default(),
    }
}
