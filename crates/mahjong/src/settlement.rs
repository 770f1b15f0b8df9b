//! Who pays whom. Every point that changes hands comes out of [`settle`].

use serde::{Deserialize, Serialize};
use taoyuan_game::{Seat, SeatSet};

use crate::scoring::Holding;
use crate::{Kong, Source, Tile, View};

/// What a flower pig pays where there is no cap.
const PIG: u16 = 16;

/// What one seat loses and another gains, so that any list of them sums to zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Payment {
    pub from: Seat,
    pub to: Seat,
    pub points: i32,
    pub why: Why,
}

/// A kong goes by its tile, since a round has one of each at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Why {
    Win,
    /// The winner's.
    Flowers,
    Kong(Tile, Kong),
    /// 呼叫转移
    Transfer(Tile),
    /// 查花猪
    FlowerPig,
    /// 查叫
    NotReady,
    /// 退税
    Refund(Tile),
    /// 自摸加底
    SelfDraw,
}

impl Payment {
    pub fn gain(&self, seat: Seat) -> i32 {
        self.points.saturating_mul(i32::from(self.to == seat) - i32::from(self.from == seat))
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Occasion {
    /// `discarder` is for a direct kong, and `just_drawn` for an added one.
    Kong {
        seat: Seat,
        tile: Tile,
        kong: Kong,
        discarder: Option<Seat>,
        just_drawn: bool,
    },
    /// `after_kong` is the kong whose replacement draw came just before the tile was discarded.
    Win {
        winners: SeatSet,
        after_kong: Option<Tile>,
    },
    Exhausted,
}

/// What is owed for something that has just happened at this table, which sees everything.
pub(crate) fn settle(table: &View, occasion: Occasion) -> Vec<Payment> {
    let (rules, active) = (&*table.rules, table.active());
    let (preset, base) = (rules.preset(), i32::from(rules.options().base));
    let mut payments = Vec::new();
    let mut pay = |payers: SeatSet, to: Seat, points: i32, why: Why| {
        payments.extend(payers.without(to).iter().filter(|_| points > 0).map(|from| Payment {
            from,
            to,
            points,
            why,
        }));
    };
    let kong_payments = || {
        table
            .payments
            .iter()
            .filter_map(|it| if let Why::Kong(tile, _) = it.why { Some((tile, it)) } else { None })
    };
    match occasion {
        Occasion::Kong { seat, tile, kong, discarder, just_drawn } => {
            let price = match kong {
                Kong::Direct => preset.kongs.direct,
                Kong::Concealed => preset.kongs.concealed,
                Kong::Added => preset.kongs.added * u16::from(just_drawn),
            };
            pay(
                discarder.map_or(active, SeatSet::only),
                seat,
                base * i32::from(price),
                Why::Kong(tile, kong),
            );
        }
        Occasion::Win { winners, after_kong } => {
            for (seat, winner) in table.seats().filter(|&(seat, _)| winners.contains(seat)) {
                let Some(win) = winner.wins.last() else { continue };
                let payers = win.source.seat().map_or(active, SeatSet::only);
                pay(payers, seat, base * i32::from(win.score.multiplier), Why::Win);
                if rules.options().self_draw_bonus && win.source == Source::Draw {
                    pay(payers, seat, base, Why::SelfDraw);
                }
                pay(payers, seat, base * winner.flowers.len() as i32, Why::Flowers);
                if let Some(kong) = after_kong.filter(|_| preset.kong_transfer) {
                    let brought_in =
                        kong_payments().filter(|&(tile, _)| tile == kong).map(|(_, it)| it.points);
                    pay(payers, seat, brought_in.sum(), Why::Transfer(kong));
                }
            }
        }
        Occasion::Exhausted => {
            let holding = |seat| Holding::of(rules, table.seat(seat));
            let best = |seat| holding(seat).waits().iter().map(|wait| i32::from(wait.multiplier)).max();
            // A winner who has stayed in the round owes nothing, and has had what being ready is worth.
            let waiting = table.yet_to_win();
            let pigs: SeatSet =
                waiting.iter().filter(|&seat| preset.flower_pig && holding(seat).holds_void()).collect();
            let unready: SeatSet = waiting.iter().filter(|&seat| best(seat).is_none()).collect();
            let checked = unready.iter().filter(|&seat| preset.ready_check && !pigs.contains(seat)).collect();
            for seat in active.iter().filter(|&seat| !pigs.contains(seat)) {
                pay(pigs, seat, base * i32::from(rules.cap().unwrap_or(PIG)), Why::FlowerPig);
                if waiting.contains(seat) {
                    pay(checked, seat, base * best(seat).unwrap_or(0), Why::NotReady);
                }
            }
            for (tile, paid) in kong_payments().filter(|(_, it)| preset.refund && unready.contains(it.to)) {
                if table.payments.iter().all(|it| it.why != Why::Transfer(tile)) {
                    pay(SeatSet::only(paid.to), paid.from, paid.points, Why::Refund(tile));
                }
            }
        }
    }
    payments
}
