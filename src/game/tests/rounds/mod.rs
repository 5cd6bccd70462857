//! All tables at once.

mod answering;
mod properties;
mod teams;
mod undoing;

use super::*;

const WRONG: &str = "wheelbarrow";

/// In the lobby, with `teams` drawn as listed, and one player in each. Team 0's is player 1.
fn pub_lobby(teams: u8, more: Value) -> Table {
    let mut settings = json!({"size": 4, "answers": "typed", "rounds": 3});
    settings.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    let names = Vec::from_iter((0..teams).map(|team| format!("Table {team}")));
    let rounds = settings["rounds"].clone();
    let mut table = Table::in_lobby(settings, stock(ALPHABET, 30));
    let draw = json!({"type": "draw", "format": "swiss", "teams": names, "seeded": true, "rounds": rounds});
    table.send(Actor::Host, draw).unwrap();
    (0..teams).for_each(|team| assert_eq!(table.sit(Joining::Team(TeamId(team))), Ok(of(team))));
    table
}

fn pub_night(teams: u8, more: Value) -> Table {
    let mut table = pub_lobby(teams, more);
    table.host("start");
    table
}

/// The first player of `team`.
fn of(team: u8) -> Actor {
    Actor::Player(PlayerId(u32::from(team) + 1))
}

impl Table {
    fn sit(&mut self, team: Joining) -> Result<Actor, Refusal> {
        self.run(
            Actor::Visitor,
            Command::Join { name: Some(Name::fixed("Guest")), team: Some(team) },
        )?;
        let player = self.night.roster.players().last().unwrap().id;
        self.present.arrive(player, self.now);
        Ok(Actor::Player(player))
    }

    fn round(&self) -> &Round {
        self.night.round().unwrap()
    }

    /// Each row's team, boards won and points.
    fn rows(&self) -> Vec<(u8, usize, usize)> {
        self.standings()
            .table
            .iter()
            .map(|row| (row.team.0, row.won, row.points.unwrap()))
            .collect()
    }

    fn pairs(&self) -> Vec<(u8, u8)> {
        self.round().duels.iter().map(|duel| (duel.now.seats.a.0, duel.now.seats.b.0)).collect()
    }

    fn owners(&self, cell: &str) -> Vec<Option<Team>> {
        self.round().duels.iter().map(|duel| duel.now.board.owner(cell.parse().unwrap())).collect()
    }

    fn stake_all(&mut self, cell: &str) {
        for board in Vec::from_iter(self.round().yet_to_stake().map(|(board, _)| board)) {
            self.send(Actor::Host, json!({"type": "pick", "board": board, "cell": cell})).unwrap();
        }
    }

    fn the_answer(&self) -> String {
        self.round().current().unwrap().question.answer.clone()
    }

    /// One whole question for `cell` on every open board, which the teams in `right` know.
    fn ask_all(&mut self, cell: &str, right: &[u8]) {
        self.stake_all(cell);
        let answer = self.the_answer();
        for team in Vec::from_iter(self.night.swiss().unwrap().staying()) {
            let player = Actor::Player(self.night.roster.members(team).next().unwrap().id);
            self.answer(player, if right.contains(&team.0) { &answer } else { WRONG }).unwrap();
        }
        assert!(self.close_if_due());
    }

    /// The short diagonal of 4×4 joins either pair of sides.
    fn play_round_won_by(&mut self, winners: &[u8]) {
        ["d1", "c2", "b3", "a4"].into_iter().for_each(|cell| self.ask_all(cell, winners));
    }

    fn amend_on(&mut self, board: usize, cell: &str, team: Option<Team>) -> Result<(), Refusal> {
        self.send(Actor::Host, json!({"type": "amend", "board": board, "cell": cell, "team": team}))
    }

    fn table_view(&self, team: u8) -> view::TeamView {
        let views = view::TableViews::of(&self.night, &Arc::new(self.present.clone()));
        views.unwrap().of_team(TeamId(team))
    }
}
