//! Plays for the computer team. Like a player, it watches the public view and sends commands.

use std::sync::Arc;

use tokio::sync::{mpsc, oneshot, watch};

use super::clock::Clock;
use super::task::Message;
use super::{Analyst, Snapshot, Ticket};
use crate::game::computer::{Cue, Duty};
use crate::game::{Actor, Command, Order, Outlook};

/// Ends with the room, which it does not keep in memory. A move that fails is tried again.
pub(super) async fn play(
    mut snapshots: watch::Receiver<Arc<Snapshot>>,
    inbox: mpsc::WeakSender<Message>,
    analyst: Arc<Analyst>,
    clock: Clock,
) -> Option<()> {
    loop {
        let (cue, outlook) = {
            let due = snapshots
                .wait_for(|snapshot| snapshot.screen.computers_cue.is_some())
                .await
                .ok()?;
            due.screen.computers_cue.zip(due.screen.outlook)?
        };
        let overtaken = async {
            snapshots
                .wait_for(|snapshot| snapshot.screen.computers_cue != Some(cue))
                .await
                .ok()
                .map(drop)
        };
        tokio::select! {
            is_open = overtaken => is_open?,
            _may_have_failed = make_move(cue, outlook, &inbox, &analyst, &clock) => {}
        }
    }
}

async fn make_move(
    cue: Cue,
    outlook: Outlook,
    inbox: &mpsc::WeakSender<Message>,
    analyst: &Analyst,
    clock: &Clock,
) -> Option<()> {
    let choose = async {
        match cue.duty {
            Duty::Pick => Some(Command::pick(analyst.best_pick(outlook).await.ok()??)),
            Duty::Answer => Some(Command::ComputerAnswers),
        }
    };
    let (command, ()) = tokio::join!(choose, clock.reach(Some(clock.now() + cue.pause)));
    let order = Order { actor: Actor::Server, command: command?, step: Some(cue.step) };
    let (reply, done) = oneshot::channel();
    inbox.upgrade()?.send(Message::Order(order, Ticket::default(), reply)).await.ok()?;
    done.await.ok()?.ok().map(drop)
}
