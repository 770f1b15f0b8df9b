//! The gallery's changes.

use image::ImageFormat;
use taoyuan_art::{Adjustment, ArtPack, Asset, Crop, Edit, Editor, Fault, Key, Library, Part, Style};

use crate::files::*;

struct Bench {
    data: tempfile::TempDir,
    editor: Editor,
}

impl Bench {
    fn new() -> Self {
        let data = tempfile::tempdir().unwrap();
        Self { editor: Editor::new(&Library::new(data.path())), data }
    }

    fn replace(&mut self, key: Key, bytes: Vec<u8>) -> Result<(), Fault> {
        let path = write(self.data.path(), "IMG 1.png", bytes);
        self.editor.apply(Edit::Replace(key, path)).map(drop).map_err(|problem| problem.fault)
    }

    fn asset(&self) -> Option<Asset> {
        let pack = ArtPack::open(&self.data.path().join("packs/my-art"));
        assert!(pack.assets().len() < 2 && faults(&pack).is_empty());
        pack.assets().first().cloned()
    }

    fn after(&mut self, edit: Edit) -> Option<[u8; 3]> {
        self.editor.apply(edit).unwrap();
        self.asset().as_ref().map(middle)
    }
}

fn leftmost(asset: Asset) -> Edit {
    Edit::Adjust(asset, Adjustment::new(Style::Face, Crop { x: 0.0, y: 0.5, zoom: 2.0 }))
}

#[test]
fn each_change_can_be_undone_in_turn() {
    let mut bench = Bench::new();
    bench.replace(slash(), svg(r#"<rect width="10" height="10" fill="blue"/>"#)).unwrap();
    bench.replace(slash(), encode(&tricolour(40), ImageFormat::WebP)).unwrap();
    assert_eq!(bench.after(leftmost(bench.asset().unwrap())), Some(RED));
    assert_eq!(bench.after(Edit::Restore(slash())), None);

    let undone = [(); 4].map(|()| bench.after(Edit::Undo));
    assert_eq!(undone, [Some(RED), Some(GREEN), Some(BLUE), None]);
    assert!(!bench.editor.can_undo());
}

#[test]
fn cropping_another_packs_picture_leaves_that_pack_alone() {
    let (mut bench, (folder, other)) =
        (Bench::new(), pack_of(&[("杀.png", encode(&tricolour(40), ImageFormat::Png))]));
    assert_eq!(bench.after(leftmost(other.assets()[0].clone())), Some(RED));
    assert_eq!(ArtPack::open(folder.path()).assets(), other.assets());
}

#[test]
fn an_export_is_a_pack_that_looks_the_same_for_a_friend() {
    let mut bench = Bench::new();
    bench.replace(slash(), encode(&tricolour(40), ImageFormat::Png)).unwrap();
    bench.after(leftmost(bench.asset().unwrap()));
    let [first, second] = [(); 2].map(|()| bench.editor.export().unwrap());
    assert_ne!(first, second);

    let friend = tempfile::tempdir().unwrap();
    let library = Library::new(friend.path());
    library.install(&first).unwrap();
    let asset = library.scan(&[])[0].assets()[0].clone();
    assert_eq!((asset.key(), asset.style(), middle(&asset)), (&slash(), Style::Face, RED));
}

#[test]
fn a_photograph_is_kept_upright_and_without_the_cameras_notes() {
    let mut bench = Bench::new();
    bench.replace(Part::Icon.into(), crate::media::sideways_photo()).unwrap();
    let asset = bench.asset().unwrap();
    assert_eq!(colours(&asset, [(30, 10), (30, 50)]), [RED, BLUE]);
    assert!(!asset.load().unwrap().windows(4).any(|bytes| bytes == b"Exif"));
}

#[test]
fn a_refused_change_loses_nothing() {
    let mut bench = Bench::new();
    bench.replace(slash(), png(RED)).unwrap();
    assert_eq!(bench.replace(slash(), png(BLUE)[..40].to_vec()), Err(Fault::CutShort));

    let manifest = write(bench.data.path(), "packs/my-art/pack.ron", "(name: half typed");
    assert_eq!(bench.replace(slash(), png(BLUE)).unwrap_err().line(), Some(1));
    assert_eq!(std::fs::read_to_string(&manifest).unwrap(), "(name: half typed");
    std::fs::remove_file(manifest).unwrap();
    assert_eq!(bench.asset().as_ref().map(middle), Some(RED));
}

#[cfg(unix)]
#[test]
fn a_change_is_not_written_through_a_link() {
    let mut bench = Bench::new();
    bench.replace(Part::Icon.into(), png(RED)).unwrap();
    let precious = write(bench.data.path(), "precious", "mine");
    std::os::unix::fs::symlink(&precious, bench.data.path().join("packs/my-art/slash.jpg")).unwrap();
    assert_eq!(bench.replace(slash(), png(BLUE)), Err(Fault::Link));
    assert_eq!(std::fs::read_to_string(precious).unwrap(), "mine");
}

#[test]
fn a_mods_general_may_have_the_name_of_a_windows_device() {
    let mut bench = Bench::new();
    bench.replace(Key::General("con".into()), encode(&tricolour(40), ImageFormat::Png)).unwrap();
    let folder = bench.data.path().join("packs/my-art");
    let names = || Vec::from_iter(folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name()));
    assert_eq!(names(), [if cfg!(windows) { "_con.jpg" } else { "con.jpg" }]);
    bench.editor.apply(Edit::Undo).unwrap();
    assert_eq!(names().len(), 0);
}
