//! Which games of the history are listed.

use taoyuan_records::{Archive, Filed, Summary};
use taoyuan_sanguosha::{Mode, Role};
use taoyuan_text::{Aliases, Announcer, SanguoshaWords};
use taoyuan_words::{Text, tr};

use super::category::Category;
use super::judgements::Total;
use super::statistics::Statistics;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Sort {
    #[default]
    All,
    Won,
    Lost,
    Online,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Filter {
    /// With none, every file is listed and none is counted.
    pub(super) category: Option<Category>,
    pub(super) search: String,
    pub(super) sort: Sort,
}

#[derive(Default)]
pub(super) struct Selection {
    /// Indices into the files.
    pub(super) rows: Vec<usize>,
    /// Those of them that are of the category, and that one person played here.
    pub(super) own_rows: Vec<usize>,
    pub(super) statistics: Statistics,
    pub(super) judgements: Total,
}

/// Whether the one person who played here won. `None` for a draw, a save or a shared screen.
pub(super) fn won(summary: &Summary) -> Option<bool> {
    let (outcome, (seat, own)) = (summary.outcome.filter(|_| !summary.is_draw())?, summary.own_seat()?);
    Some(outcome.winners.contains(seat) && !own.quit)
}

impl Filter {
    /// A file that cannot be read is listed in every category, unless something is being looked for.
    pub(super) fn select(&self, files: &[Filed], text: &Text, aliases: &Aliases) -> Selection {
        let search = self.search.trim().to_lowercase();
        let fits = |name: &str| name.to_lowercase().contains(&search);
        // Names are looked up once, not once for each game.
        let generals = aliases.ids_containing(&search);
        let roles: Vec<_> =
            Role::ALL.iter().filter(|role| fits(&tr!(text, &format!("role-{}", role.id())))).collect();
        let modes: Vec<_> = Mode::ALL.iter().filter(|&&mode| fits(&text.mode(mode))).collect();
        let mahjong = tr!(text, "game-mahjong");
        let wanted = |summary: &Summary| {
            let found = modes.iter().any(|&&mode| summary.mode == Some(mode))
                || summary
                    .preset
                    .as_ref()
                    .is_some_and(|id| fits(&Announcer(text).preset(id)) || fits(&mahjong))
                || summary.title.as_deref().is_some_and(fits)
                || summary.seats.iter().any(|seat| seat.name.as_deref().is_some_and(fits))
                || summary.own_seats().any(|(_, seat)| {
                    seat.role.is_some_and(|role| roles.contains(&&role))
                        || seat.generals().any(|(id, _)| generals.contains(id))
                });
            found
                && match self.sort {
                    Sort::All => true,
                    Sort::Won => won(summary) == Some(true),
                    Sort::Lost => won(summary) == Some(false),
                    Sort::Online => summary.room.is_some(),
                }
        };

        let (mut selection, wants_all) = (Selection::default(), search.is_empty() && self.sort == Sort::All);
        for (index, filed) in files.iter().enumerate() {
            let summary = filed.summary.as_ref().ok();
            let is_of_category =
                self.category.as_ref().zip(summary.and_then(Category::of)).map(|(a, b)| *a == b);
            if is_of_category == Some(false) || !summary.map_or(wants_all, wanted) {
                continue;
            }
            selection.rows.push(index);
            let counts = is_of_category == Some(true) && !Archive::is_received(&filed.path);
            if let Some(summary) = summary.filter(|it| counts && it.own_seat().is_some()) {
                selection.own_rows.push(index);
                selection.statistics.add(summary);
            }
        }
        selection
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use taoyuan_games::{LocalGame, Receipt, Wishes};
    use taoyuan_records::Section;
    use taoyuan_records::sanguosha::GeneralWish;
    use taoyuan_room::Request;
    use taoyuan_words::Language;

    use super::*;

    #[test]
    fn games_are_found_by_general_and_result_and_a_broken_file_hides_none() {
        let folder = tempfile::tempdir().unwrap();
        let (archive, mut wishes) = (Archive::new(folder.path()), Wishes::default());
        for (seed, general) in (0..).zip(["guanyu", "guanyu", "huatuo"]) {
            (wishes.seed, wishes.general, wishes.role) =
                (Some(seed), GeneralWish::Named(general.to_owned()), Some(Role::Rebel));
            let mut game = LocalGame::deal(&wishes, &Default::default(), Duration::ZERO).unwrap();
            game.room.handle(game.seat, Request::Delegate(true), Duration::ZERO);
            while game.room.tick(Duration::ZERO) {}
            game.snapshot(&archive).unwrap().write().unwrap();
        }
        std::fs::write(archive.folder(Section::Records).join("坏的.TAOYUAN"), "Record(\nformat: 1,\nsumm")
            .unwrap();

        let (files, text, aliases) =
            (archive.list(Section::Records), Text::new(Language::English), Aliases::load());
        let category = Some(Category::Sanguosha(Mode::Identity));
        let select = |search: &str, sort| {
            Filter { category: category.clone(), search: search.to_owned(), sort }
                .select(&files, &text, &aliases)
        };
        let Selection { rows, statistics: all, .. } = select("", Sort::All);
        assert_eq!(
            (rows.len(), all.by_role[&Role::Rebel].games, all.by_general["guanyu"].1.games),
            (4, 3, 2)
        );
        assert_eq!(
            [select("关", Sort::All), select(" hua ", Sort::All), select("lord", Sort::All)]
                .map(|it| it.rows.len()),
            [2, 1, 0]
        );
        assert_eq!(
            [select("", Sort::Won).rows.len(), select("", Sort::Lost).rows.len()],
            [all.overall.wins, 3 - all.overall.wins]
        );

        let friends = Archive::new(&folder.path().join("friend"));
        Receipt::of(files.iter().map(|it| it.path.clone()).collect(), &friends);
        let received =
            Filter { category, ..Filter::default() }.select(&friends.list(Section::Records), &text, &aliases);
        assert_eq!(
            (received.rows.len(), received.own_rows.len(), received.statistics.overall.games),
            (3, 0, 0)
        );
    }

    #[test]
    fn games_and_modes_are_never_counted_together() {
        let pinned = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pinned");
        let names =
            ["mahjong-sichuan", "identity-all", "landlord", "mahjong-dada", "identity-standard", "2v2"];
        let files = names.map(|name| {
            let path = pinned.join(format!("{name}.taoyuan"));
            let mut summary = Summary::parse(&std::fs::read_to_string(&path).unwrap()).unwrap();
            summary.seats[0].own = true;
            Filed { path, summary: Ok(summary) }
        });
        let (text, aliases) = (Text::new(Language::English), Aliases::load());
        let figures = Category::among(&files).into_iter().map(|category| {
            let name = category.name(&text);
            let filter = Filter { category: Some(category), ..Filter::default() };
            let rate = filter.select(&files, &text, &aliases).statistics.overall;
            format!("{name} {}/{}", rate.wins, rate.games)
        });
        let mut figures = Vec::from_iter(figures);
        figures.sort();
        assert_eq!(figures, ["2v2 0/1", "Dada 1/1", "Identity 0/2", "Landlord 1/1", "Sichuan 1/1"]);
    }
}
