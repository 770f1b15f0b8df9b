//! SVG, which may not reach other files or ask for unbounded memory.

use std::sync::{Arc, OnceLock};

use image::ImageFormat;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Group, ImageKind, Node, Paint};
use taoyuan_files::decode_text;

use super::{Fonts, raster};
use crate::media::Format;
use crate::{Fault, Medium, Placement, limits};

/// Each level of groups may need a layer of its own while it is drawn.
const MAX_DEPTH: u32 = 64;
/// The longest side, in pixels, of the tile that a pattern is drawn on.
const MAX_TILE: f32 = 8192.0;

pub(super) fn parse(bytes: &[u8], fonts: Option<&Fonts>) -> Result<usvg::Tree, Fault> {
    let text = decode_text(bytes).ok_or(Fault::Encoding)?;
    if text.contains("<!ENTITY") {
        return Err(Fault::Entities);
    }
    if text.matches('<').count() - text.matches("</").count() > limits::SVG_ELEMENTS {
        return Err(Fault::TooIntricate);
    }
    let refused = OnceLock::new();
    let image_href = usvg::ImageHrefResolver {
        resolve_data: Box::new(|_, data, _, _| embedded(data).map_err(|fault| refused.set(fault)).ok()),
        resolve_string: Box::new(|target, _, _| {
            _ = refused.set(Fault::Reference(target.to_owned()));
            None
        }),
    };
    let mut resolvers = usvg::Resolvers { image_href, ..Default::default() };
    if let Some(fonts) = fonts {
        resolvers.font = &**fonts;
    }
    let options = usvg::Options { max_depth: MAX_DEPTH, ..Default::default() };
    let tree =
        usvg::Tree::from_str(text.trim_start(), &options, &resolvers).map_err(|error| match error {
            usvg::Error::ElementsLimitReached
            | usvg::Error::ParsingFailed(usvg::roxmltree::Error::NodesLimitReached) => Fault::TooIntricate,
            usvg::Error::ParsingFailed(
                usvg::roxmltree::Error::UnexpectedEndOfStream | usvg::roxmltree::Error::UnclosedRootNode,
            ) => Fault::CutShort,
            usvg::Error::ParsingFailed(error) => Fault::broken(&error).at_line(error.pos().row as usize),
            error => Fault::broken(error),
        })?;
    refused.get().cloned().map_or(Ok(tree), Err)
}

fn embedded(data: Arc<Vec<u8>>) -> Result<ImageKind, Fault> {
    let Some(Format::Raster(format)) = Format::of(&data) else { return Err(Fault::Unknown(Medium::Picture)) };
    raster::open(&data, format)?;
    Ok(match format {
        ImageFormat::Jpeg => ImageKind::JPEG(data),
        ImageFormat::WebP => ImageKind::WEBP(data),
        _ => ImageKind::PNG(data),
    })
}

pub(super) fn draw(tree: &usvg::Tree, target: &mut Pixmap, placement: Placement) -> Result<(), Fault> {
    let Placement { corner: [x, y], scale } = placement;
    let transform = Transform::from_translate(x, y).pre_scale(scale, scale);
    weigh(tree.root(), transform, true, &mut { limits::SVG_ELEMENTS })?;
    resvg::render(tree, transform, &mut target.as_mut());
    Ok(())
}

/// Counts what will really be drawn, which `<use>` can multiply, and refuses huge or nested patterns.
fn weigh(group: &Group, outer: Transform, may_pattern: bool, budget: &mut usize) -> Result<(), Fault> {
    let transform = outer.pre_concat(group.transform());
    for node in group.children() {
        *budget = budget.checked_sub(1).ok_or(Fault::TooIntricate)?;
        match node {
            Node::Group(inner) => weigh(inner, transform, may_pattern, budget)?,
            Node::Path(path) => {
                let paints = [path.fill().map(usvg::Fill::paint), path.stroke().map(usvg::Stroke::paint)];
                for paint in paints.into_iter().flatten() {
                    let Paint::Pattern(pattern) = paint else { continue };
                    let (across, down) = transform.pre_concat(pattern.transform()).get_scale();
                    let side = (pattern.rect().width() * across).max(pattern.rect().height() * down);
                    if !(may_pattern && side <= MAX_TILE) {
                        return Err(Fault::TooIntricate);
                    }
                }
            }
            Node::Image(_) | Node::Text(_) => {}
        }
        let mut inside = Ok(());
        node.subroots(|root| inside = inside.clone().and_then(|()| weigh(root, transform, false, budget)));
        inside?;
    }
    Ok(())
}
