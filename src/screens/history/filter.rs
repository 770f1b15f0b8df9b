//! Which games of the history are listed, and the win rates over them.

use std::collections::BTreeMap;

use taoyuan_records::{Filed, Summary};
use taoyuan_sanguosha::{Mode, Role};
use taoyuan_text::{Aliases, Announcer, SanguoshaWords};
use taoyuan_words::{Text, tr};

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
    pub(super) search: String,
    pub(super) sort: Sort,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Rate {
    pub(super) wins: usize,
    pub(super) games: usize,
}

#[derive(Default)]
pub(super) struct Selection {
    /// Indices into the files.
    pub(super) rows: Vec<usize>,
    pub(super) overall: Rate,
    pub(super) by_role: BTreeMap<Role, Rate>,
    /// The most played first.
    pub(super) by_general: Vec<(String, Rate)>,
}

/// Whether the one person who played here won. `None` for a draw, a save or a shared screen.
pub(super) fn won(summary: &Summary) -> Option<bool> {
    let (outcome, (seat, own)) = (summary.outcome.filter(|_| !summary.is_draw())?, summary.own_seat()?);
    Some(outcome.winners.contains(seat) && !own.quit)
}

impl Filter {
    /// A file that cannot be read is listed unless something is being looked for.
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
                        || seat.general.as_ref().is_some_and(|id| generals.contains(id))
                });
            found
                && match self.sort {
                    Sort::All => true,
                    Sort::Won => won(summary) == Some(true),
                    Sort::Lost => won(summary) == Some(false),
                    Sort::Online => summary.room.is_some(),
                }
        };

        let (mut selection, mut by_general) = (Selection::default(), BTreeMap::<&str, Rate>::new());
        for (index, filed) in files.iter().enumerate() {
            if !filed.summary.as_ref().map_or(*self == Self::default(), wanted) {
                continue;
            }
            selection.rows.push(index);
            let finished = filed.summary.as_ref().ok().filter(|summary| summary.outcome.is_some());
            let Some((summary, (_, seat))) =
                finished.and_then(|summary| Some((summary, summary.own_seat()?)))
            else {
                continue;
            };
            let role = seat.role.map(|role| selection.by_role.entry(role).or_default());
            let general = seat.general.as_deref().map(|id| by_general.entry(id).or_default());
            for rate in [Some(&mut selection.overall), role, general].into_iter().flatten() {
                *rate =
                    Rate { wins: rate.wins + usize::from(won(summary) == Some(true)), games: rate.games + 1 };
            }
        }
        selection.by_general = by_general.into_iter().map(|(id, rate)| (id.to_owned(), rate)).collect();
        selection.by_general.sort_by_key(|(_, rate)| std::cmp::Reverse(rate.games));
        selection
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use taoyuan_games::{LocalGame, Wishes};
    use taoyuan_records::sanguosha::GeneralWish;
    use taoyuan_records::{Archive, Section};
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
        let select =
            |search: &str, sort| Filter { search: search.to_owned(), sort }.select(&files, &text, &aliases);
        let all = select("", Sort::All);
        assert_eq!((all.rows.len(), all.by_role[&Role::Rebel].games, all.by_general[0].1.games), (4, 3, 2));
        assert_eq!(
            [select("关", Sort::All), select(" hua ", Sort::All), select("lord", Sort::All)]
                .map(|it| it.rows.len()),
            [2, 1, 0]
        );
        assert_eq!(
            [select("", Sort::Won).rows.len(), select("", Sort::Lost).rows.len()],
            [all.overall.wins, 3 - all.overall.wins]
        );
    }
}
