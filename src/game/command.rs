//! What people ask for.

use serde::{Deserialize, Serialize};

use super::tournament::{Plan, Rounds};
use super::{BestOf, Cell, Colour, Minutes, Name, PlayerId, Settings, Team, TeamCard, TeamId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Actor {
    Host,
    Player(PlayerId),
    /// Someone who is not in the room yet.
    Visitor,
    /// The room itself, keeping time.
    Server,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Command {
    Start,
    Next,
    Rematch,
    /// When all tables play at once it stakes the hex, and the host names the `board`.
    Pick {
        cell: Cell,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        board: Option<usize>,
    },
    Go,
    Correct,
    Wrong,
    Skip,
    Award {
        // Nobody must be asked for with null: a forgotten field is a mistake.
        #[serde(deserialize_with = "Option::deserialize")]
        team: Option<Team>,
    },
    Amend {
        cell: Cell,
        #[serde(deserialize_with = "Option::deserialize")]
        team: Option<Team>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        board: Option<usize>,
    },
    Undo,
    Pause,
    Resume,
    /// One-screen play: hear the other team before anyone knows who is right.
    HearSteal,
    Reveal,

    Answer {
        text: String,
    },
    Pass,
    /// A player buzzes for their own team; the host names one, for keys and gamepads.
    Buzz {
        #[serde(skip_serializing_if = "Option::is_none")]
        team: Option<Team>,
    },
    CountVotes,
    /// Take no more answers, when everyone answers. When all tables play, no more stakes either.
    Close,
    Appeal,
    /// Rule on the other team's doubtful answer, when there is no host. When everyone answers, the
    /// host rules on `text` for all who gave it, or else on the commonest doubtful answer.
    Review {
        accept: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        text: Option<String>,
    },
    /// Put a team's typed answer on the screen.
    ShowGuess {
        team: Team,
    },

    /// Draw a tournament. `Start` then starts each of its matches.
    #[serde(skip_serializing)]
    Draw(Plan),
    /// Draw a finished tournament's teams afresh.
    DrawAgain,
    ShowStandings,
    Withdraw {
        id: TeamId,
    },
    /// Add a team while all tables play at once. A player who founds one moves to it.
    FoundTeam {
        name: Name,
    },
    ChangeRounds {
        rounds: Rounds,
    },
    StartBreak {
        #[serde(default)]
        message: String,
        #[serde(default)]
        minutes: Minutes,
    },
    EndBreak,
    Shorten {
        best_of: BestOf,
    },
    EndEarly,

    MovePlayer {
        player: PlayerId,
        to: TeamId,
    },
    RenamePlayer {
        player: PlayerId,
        name: Name,
    },
    RemovePlayer {
        player: PlayerId,
        #[serde(default)]
        bar: bool,
    },
    /// Lift a bar, and give the player their seat again.
    Readmit {
        player: PlayerId,
    },
    /// `player` has joined afresh, and takes the name, team and record of their old `seat`.
    GiveSeat {
        player: PlayerId,
        seat: PlayerId,
    },
    Shuffle,
    Lock {
        locked: bool,
    },
    ChangeTeam {
        id: TeamId,
        #[serde(skip_serializing_if = "Option::is_none")]
        name: Option<Name>,
        #[serde(skip_serializing_if = "Option::is_none")]
        colour: Option<Colour>,
    },

    /// Show or hide the win-chance meter.
    Meter {
        shown: bool,
    },

    // These have routes of their own, or none.
    #[serde(skip)]
    Join {
        name: Option<Name>,
        team: Option<Joining>,
    },
    #[serde(skip)]
    SetUp(Box<SetUp>),
    #[serde(skip)]
    Configure(Box<Settings>),
    #[serde(skip)]
    TimeUp,
    #[serde(skip)]
    ComputerAnswers,
    /// Pause a clock that ran on while the server did not.
    #[serde(skip)]
    Interrupted {
        since: super::Moment,
    },
}

/// The team that a newcomer asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Joining {
    Team(TeamId),
    NewTeam(Name),
}

/// All that one set-up form, or one new room, asks for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SetUp {
    pub settings: Settings,
    /// The teams in the two seats, unless they are to stay as they are. With no `plan`, they
    /// take over from any tournament.
    pub pair: Option<[TeamCard; 2]>,
    pub plan: Option<Plan>,
    /// Joins as the room is set up.
    pub first_player: Option<Name>,
    /// There is nobody to wait for in the lobby.
    pub starts: bool,
}

/// A command, with its sender and the step that they saw.
#[derive(Clone, Debug)]
pub struct Order {
    pub actor: Actor,
    pub command: Command,
    pub step: Option<u64>,
}

impl Actor {
    pub fn player(self) -> Option<PlayerId> {
        match self {
            Actor::Player(player) => Some(player),
            _ => None,
        }
    }
}

impl Command {
    /// On the one board of a series.
    pub fn pick(cell: Cell) -> Command {
        Command::Pick { cell, board: None }
    }

    /// On the one board of a series.
    pub fn amend(cell: Cell, team: Option<Team>) -> Command {
        Command::Amend { cell, team, board: None }
    }

    /// During a break the host may still put things right, but nobody plays on.
    pub(super) fn plays_on(&self) -> bool {
        matches!(
            self,
            Command::Start
                | Command::Next
                | Command::Rematch
                | Command::Pick { .. }
                | Command::Go
                | Command::Resume
                | Command::Skip
                | Command::Correct
                | Command::Wrong
                | Command::HearSteal
                | Command::Reveal
                | Command::Answer { .. }
                | Command::Pass
                | Command::Buzz { .. }
                | Command::CountVotes
                | Command::Close
                | Command::Appeal
                | Command::Review { .. }
        )
    }
}

impl Order {
    pub fn new(actor: Actor, command: Command) -> Order {
        Order { actor, command, step: None }
    }
}
