//! The one line that says whose turn it is, or who has won.

use crate::game::computer::SEAT;
use crate::game::tournament::Format;
use crate::game::view::{QuestionView, RoundView, ScreenView};
use crate::game::{Answers, BestOf, Ending, Labels, Phase, Stage, Team, TeamCard};
use crate::web::kit::{Contest, badge};
use crate::words::{Html, Words};

pub struct Headline {
    pub html: Html,
    /// Of whoever the room should be looking at.
    pub colour: &'static str,
}

impl Headline {
    pub fn of(words: Words, view: &ScreenView) -> Headline {
        if let Some(headline) = of_evening(words, view).or_else(|| of_computer(words, view)) {
            return headline;
        }
        if let Some(round) = &view.round {
            return of_round(words, view, round);
        }
        if let Some(question) = &view.question {
            return of_question(words, view, question);
        }
        let Some(winner) = view.board.winner() else {
            let is_numbered = view.settings.labels == Labels::Numbers;
            return match view.phase {
                Phase::Lobby => plain(words.headline_lobby_html()),
                _ => about(&view.cards[view.turn], |it| words.headline_pick_html(it, is_numbered)),
            };
        };
        about(&view.cards[winner], |team| match view.phase {
            Phase::GameOver => words.headline_game_won_html(team, view.game),
            _ if view.settings.best_of == BestOf::One => words.headline_won_html(team),
            _ => words.headline_series_won_html(team, view.wins[winner], view.wins[winner.other()]),
        })
    }
}

/// Who would win if the series ended now, and by what.
pub fn if_it_ended(words: &Words, view: &ScreenView) -> Option<Html> {
    let (leader, ending) = view.evening.leader?;
    let (team, (more, fewer)) = (badge(&view.cards[leader]), margin(view, leader, ending));
    Some(match ending {
        Ending::Hexes => words.late_hexes_html(team, more, fewer),
        _ => words.late_games_html(team, more, fewer),
    })
}

fn of_question(words: Words, view: &ScreenView, question: &QuestionView) -> Headline {
    let about = |team: Team, say: fn(Words, Html) -> Html| {
        about(&view.cards[team], |team| say(words, team))
    };
    match question.stage {
        _ if question.answered.is_some() && question.revealed_answer.is_none() => {
            match question.stage {
                Stage::Review(_) => plain(words.headline_marking_html()),
                _ if question.spoiled => plain(words.headline_answers_in_html()),
                _ if question.awaiting_go => plain(words.headline_await_go_html()),
                _ => about(question.picker, Words::headline_everyone_html),
            }
        }
        Stage::Review(team) if let Some(referee) = view.settings.mode.referee_of(team) => {
            about(referee, Words::headline_referee_html)
        }
        _ if question.revealed_answer.is_some() => plain(words.headline_revealed_html()),
        Stage::Review(team) => about(team, Words::headline_review_html),
        Stage::Buzzing if view.is_paused() => plain(words.headline_paused_html()),
        Stage::Buzzing if question.awaiting_go => plain(words.headline_await_go_html()),
        Stage::Buzzing => plain(words.headline_buzz_html()),
        Stage::Answering(team) if question.awaiting_go => about(team, Words::headline_listen_html),
        Stage::Answering(team) if let Some(player) = &question.buzzed => {
            self::about(&view.cards[team], |team| words.headline_player_buzzed_html(player, team))
        }
        Stage::Answering(team) if view.settings.answers == Answers::Buzzer => {
            about(team, Words::headline_buzzed_html)
        }
        Stage::Answering(team) => about(team, Words::headline_answer_html),
        Stage::Stealing(team) if question.first_answer_stands => {
            about(team, Words::headline_second_answer_html)
        }
        Stage::Stealing(team) => about(team, Words::headline_steal_html),
    }
}

/// For the whole room, or for those at the board that the view faces.
fn of_round(words: Words, view: &ScreenView, round: &RoundView) -> Headline {
    if let Some(question) = &view.question {
        return plain(match question.stage {
            Stage::Review(_) => words.headline_marking_html(),
            _ if question.awaiting_go => words.headline_await_go_html(),
            _ => words.headline_all_answer_html(),
        });
    }
    let Some(board) = view.faced() else {
        return plain(match view.phase {
            Phase::MatchOver => words.headline_round_over_html(round.number),
            _ => words.headline_all_stake_html(),
        });
    };
    match (board.winner, board.staked) {
        (Some(winner), _) => about(&view.cards[winner], |it| words.headline_board_won_html(it)),
        (None, Some(_)) => about(&view.cards[view.turn], |it| words.headline_staked_html(it)),
        (None, None) => about(&view.cards[view.turn], |it| words.headline_stake_html(it)),
    }
}

/// Whenever the board alone does not tell where the evening stands.
fn of_evening(words: Words, view: &ScreenView) -> Option<Headline> {
    let evening = &view.evening;
    if evening.half_time.is_some() {
        return Some(plain(words.headline_half_time_html()));
    }
    if let Some(contest) = Contest::of(words, view).filter(|_| evening.shows_standings) {
        return Some(match (contest.champion(), contest.standings.format) {
            (Some(card), _) => about(card, |team| words.headline_champions_html(team)),
            (None, Format::Knockout) => plain(words.headline_knockout_html()),
            (None, Format::RoundRobin) => plain(words.headline_round_robin_html()),
            (None, Format::Swiss) => plain(match contest.schedule().filter(|it| it.begun > 0) {
                Some(rounds) => words.headline_after_round_html(rounds.begun, rounds.planned),
                None => words.headline_all_tables_html(),
            }),
        });
    }
    let (winner, ending) = evening.series_winner.zip(evening.ending)?;
    if view.is_struck_out() {
        return Some(plain(words.headline_struck_out_html(badge(&view.cards[winner.other()]))));
    }
    let (more, fewer) = margin(view, winner, ending);
    Some(about(&view.cards[winner], |team| match ending {
        Ending::Games => words.headline_series_won_html(team, more, fewer),
        Ending::Hexes => words.headline_won_on_hexes_html(team, more, fewer),
        Ending::Walkover => words.headline_walkover_html(team),
    }))
}

/// The computer is spoken of, where a team is spoken to.
fn of_computer(words: Words, view: &ScreenView) -> Option<Headline> {
    let card = view.settings.mode.computer().map(|_| &view.cards[SEAT])?;
    let (team, has_won) = (badge(card), view.board.winner() == Some(SEAT));
    let html = match (view.phase, view.question.as_ref().map(|question| question.stage)) {
        (Phase::Picking, _) if view.turn == SEAT => words.computer_picks_html(team),
        (_, Some(_)) if view.settings.everyone_answers() => return None,
        (_, Some(Stage::Answering(SEAT))) => words.computer_answers_html(team),
        (_, Some(Stage::Stealing(SEAT))) => words.computer_steals_html(team),
        _ if !has_won => return None,
        (Phase::GameOver, _) => words.computer_game_won_html(team, view.game),
        _ if view.settings.best_of == BestOf::One => words.computer_won_html(team),
        _ => words.computer_series_won_html(team, view.wins.b, view.wins.a),
    };
    Some(Headline { html, colour: card.colour.id() })
}

fn margin(view: &ScreenView, winner: Team, ending: Ending) -> (u8, u8) {
    let score = if ending == Ending::Hexes { view.evening.hexes } else { view.wins };
    (score[winner], score[winner.other()])
}

fn about(card: &TeamCard, say: impl FnOnce(Html) -> Html) -> Headline {
    Headline { html: say(badge(card)), colour: card.colour.id() }
}

fn plain(html: Html) -> Headline {
    Headline { html, colour: "neutral" }
}
