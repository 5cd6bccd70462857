//! The graph of a game's chances. Places on it are percentages of its width and height.

use askama::Template;

use super::step::Step;
use crate::game::recap::turning_point;
use crate::game::{PerTeam, TeamCard};
use crate::web::kit::percent;
use crate::words::Words;

#[derive(Template)]
#[template(path = "replay/graph.html")]
pub struct Graph<'a> {
    words: Words,
    /// Team A's, at each step.
    chances: Vec<f64>,
    cards: &'a PerTeam<TeamCard>,
    current: usize,
    pub turning_point: Option<usize>,
}

impl<'a> Graph<'a> {
    pub fn new(chances: Vec<f64>, step: &Step<'a>) -> Graph<'a> {
        let turning_point = turning_point(&chances, step.recap.end().board.winner());
        Graph {
            words: step.words,
            chances,
            cards: &step.recap.cards,
            current: step.number,
            turning_point,
        }
    }

    pub fn shares(&self, step: usize) -> PerTeam<u8> {
        percent::of(self.chances[step])
    }

    /// The team that `step` favoured, with its chance before and after.
    pub fn swing(&self, step: usize) -> (&'a TeamCard, u8, u8) {
        let (before, after) = (self.shares(step - 1), self.shares(step));
        if after.a >= before.a {
            (&self.cards.a, before.a, after.a)
        } else {
            (&self.cards.b, before.b, after.b)
        }
    }

    fn x(&self, step: usize) -> String {
        format!("{:.2}", 100.0 * step as f64 / (self.chances.len() - 1).max(1) as f64)
    }

    /// A sure win for team A is at the top.
    fn y(&self, step: usize) -> u8 {
        self.shares(step).b
    }

    fn line(&self) -> String {
        let points =
            (0..self.chances.len()).map(|step| format!("{},{}", self.x(step), self.y(step)));
        points.collect::<Vec<_>>().join(" ")
    }
}
