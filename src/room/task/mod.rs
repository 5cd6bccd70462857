//! The task behind a live room. It takes commands in order, keeps time, and tells the viewers.

mod responses;

use std::sync::{Arc, PoisonError};
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};

use self::responses::Response;
use super::broadcast::{Broadcast, Feeds};
use super::clock::SleepWatch;
use super::keeper::Keeper;
use super::presence::{Contact, Presence};
use super::receipts::{Receipts, Ticket};
use super::{PlayerTokens, RoomError, Snapshot};
use crate::game::buzzer::{FalseStarts, Race};
use crate::game::{Actor, Command, Moment, Order, PlayerId, Refusal, Stage};
use crate::secret::TokenHash;
use crate::store::StoreError;
use crate::store::rooms::Receipt;

/// How long to wait before trying a time-out again that could not be saved.
const RETRY: Duration = Duration::from_secs(1);
/// A time-out this late means that the server stood still, so nobody really had the time.
const OVERSLEPT: Duration = Duration::from_secs(3);
/// Timers stop while the machine sleeps, so a countdown looks at the clock this often.
const LOOK_EVERY: Duration = Duration::from_secs(1);

pub(super) type Reply<T> = oneshot::Sender<Result<T, RoomError>>;

pub(super) enum Message {
    Order(Order, Ticket, Reply<Arc<Snapshot>>),
    SetUp(Order, Option<TokenHash>, Reply<Arc<Snapshot>>),
    Join(Order, TokenHash, Reply<PlayerId>),
    Contact(PlayerId, Contact),
    /// Something outside the room that its pages show has changed.
    Redraw,
    /// The room's log has been deleted.
    Close,
}

pub(super) struct Task {
    keeper: Keeper,
    tokens: PlayerTokens,
    broadcast: Broadcast,
    presence: Presence,
    receipts: Receipts,
    race: Race<(Order, Option<Receipt>, Reply<Arc<Snapshot>>)>,
    false_starts: FalseStarts,
    no_time_out_before: Moment,
    sleep: SleepWatch,
    /// The state may no longer match the log, so the room must be loaded again.
    out_of_step: bool,
}

impl Task {
    pub fn new(keeper: Keeper, tokens: PlayerTokens, receipts: Receipts) -> Task {
        let Keeper { night, clock, .. } = &keeper;
        let awaited = night.roster.players().filter(|_| night.open_question().is_some());
        let presence = Presence::awaiting(awaited.map(|player| player.id), clock.now());
        let broadcast = Broadcast::new(Snapshot::of(&keeper.night, &presence.present));
        Task {
            keeper,
            tokens,
            broadcast,
            presence,
            receipts,
            race: Race::default(),
            false_starts: FalseStarts::default(),
            no_time_out_before: Moment::default(),
            sleep: SleepWatch::start(),
            out_of_step: false,
        }
    }

    pub fn feeds(&self) -> Feeds {
        self.broadcast.feeds()
    }

    /// Ends when the room is dropped.
    pub async fn serve(mut self, mut inbox: mpsc::Receiver<Message>) {
        while !self.out_of_step {
            let alarm = self.next_alarm();
            if alarm.is_some_and(|alarm| alarm <= self.now()) {
                self.keep_time().await;
                continue;
            }
            tokio::select! {
                biased;
                () = self.keeper.clock.reach(alarm) => self.keep_time().await,
                message = inbox.recv() => match message {
                    Some(message) => self.take(message, &mut inbox).await,
                    None => break,
                },
            }
        }
    }

    async fn take(&mut self, message: Message, inbox: &mut mpsc::Receiver<Message>) {
        let mut next = Some(message);
        while let Some(message) = next.take().filter(|_| !self.out_of_step) {
            // After a sleep, this can arrive before any timer has gone off.
            self.keep_time().await;
            match Response::from(message) {
                Ok(first) => next = self.take_responses(first, inbox).await,
                Err(other) => self.handle(*other).await,
            }
        }
    }

    async fn handle(&mut self, message: Message) {
        match message {
            Message::Order(order, ticket, reply) => {
                if let Actor::Player(player) = order.actor {
                    self.note_contact(player, Contact::Heard);
                }
                self.receipts.withdraw(&ticket);
                match order.command {
                    Command::Buzz { .. } => self.buzz(order, ticket.receipt, reply).await,
                    _ => answer(reply, self.run_once(order, ticket.receipt).await),
                }
            }
            Message::SetUp(order, joiner, reply) => {
                answer(reply, self.commit(order, joiner, None).await.map(|_| self.publish()));
            }
            Message::Join(order, token, reply) => answer(reply, self.join(order, token).await),
            Message::Contact(player, contact) => self.note_contact(player, contact),
            Message::Close => self.out_of_step = true,
            Message::Redraw => self.publish_soon(),
        }
    }

    async fn run(&mut self, order: Order) -> Result<Arc<Snapshot>, RoomError> {
        self.run_once(order, None).await
    }

    async fn run_once(
        &mut self,
        order: Order,
        receipt: Option<Receipt>,
    ) -> Result<Arc<Snapshot>, RoomError> {
        if let Some(first) = self.receipts.outcome(receipt) {
            return first.map(|()| self.broadcast.latest());
        }
        let outcome = self.commit(order, None, receipt).await;
        self.receipts.note(receipt, &outcome);
        outcome?;
        self.close_if_due().await;
        Ok(self.publish())
    }

    /// Returns whether it closed the question. If that cannot be saved, the clock or the host can.
    async fn close_if_due(&mut self) -> bool {
        let Some(close) = self.keeper.night.closing_due(&self.presence.present) else {
            return false;
        };
        self.commit(Order::new(Actor::Server, close), None, None).await.is_ok()
    }

    /// A token that has a seat keeps it, so a join that is sent twice makes one player.
    async fn join(&mut self, order: Order, token: TokenHash) -> Result<PlayerId, RoomError> {
        let roster = &self.keeper.night.roster;
        match self.tokens.read().unwrap_or_else(PoisonError::into_inner).get(&token) {
            Some(&player) if roster.player(player).is_some() => return Ok(player),
            Some(&player) if roster.is_barred(player) => return Err(Refusal::Barred.into()),
            _ => {}
        }
        let player = self.commit(order, Some(token), None).await?.ok_or(RoomError::Restarting)?;
        self.publish_soon();
        Ok(player)
    }

    /// Gives the player whom the order has seated under the token `joiner`, if it has.
    async fn commit(
        &mut self,
        order: Order,
        joiner: Option<TokenHash>,
        receipt: Option<Receipt>,
    ) -> Result<Option<PlayerId>, RoomError> {
        let done = self.keeper.run(order, &self.presence.present, joiner, receipt).await;
        let Some((token, player)) = joiner.zip(self.check(done)?) else {
            return Ok(None);
        };
        self.tokens.write().unwrap_or_else(PoisonError::into_inner).insert(token, player);
        self.presence.note(player, Contact::Heard, self.now());
        Ok(Some(player))
    }

    /// A buzz that could win waits for the race to close; any other is refused at once.
    async fn buzz(
        &mut self,
        mut order: Order,
        receipt: Option<Receipt>,
        reply: Reply<Arc<Snapshot>>,
    ) {
        let (night, now) = (&self.keeper.night, self.now());
        let is_current = order.step.is_none_or(|step| step == night.step);
        let may_race = is_current && self.receipts.outcome(receipt).is_none();
        let Some(turn) = night.open_turn().filter(|turn| turn.stage == Stage::Buzzing && may_race)
        else {
            return answer(reply, self.run_once(order, receipt).await);
        };
        let (buzzer, round_trip) = match (order.actor, &order.command) {
            (Actor::Player(player), _) => ((order.actor, None), self.presence.round_trip(player)),
            (_, Command::Buzz { team }) => ((order.actor, *team), Duration::ZERO),
            _ => ((order.actor, None), Duration::ZERO),
        };
        if turn.awaiting_go {
            self.false_starts.note(turn.serial, buzzer);
            answer(reply, self.run_once(order, receipt).await);
        } else if self.false_starts.locks_out(turn.serial, buzzer, now.since(turn.stage_began)) {
            let refused = Err(Refusal::LockedOut.into());
            self.receipts.note(receipt, &refused);
            answer(reply, refused);
        } else {
            // Pinned to this question, in case the host skips while the race is open.
            order.step = Some(night.step);
            self.race.enter((order, receipt, reply), now, round_trip);
        }
    }

    fn next_alarm(&self) -> Option<Moment> {
        let time_out = self.time_out_due().map(|due| due.min(self.now() + LOOK_EVERY));
        [self.race.closes(), time_out, self.broadcast.due(), self.presence.next_expiry()]
            .into_iter()
            .flatten()
            .min()
    }

    /// A buzz that arrived in time is heard before the clock is.
    fn time_out_due(&self) -> Option<Moment> {
        let deadline = self.keeper.night.deadline().filter(|_| self.race.closes().is_none())?;
        Some(deadline.max(self.no_time_out_before))
    }

    /// Time that the machine slept costs nobody their answer or their vote.
    async fn make_up_for_sleep(&mut self, slept: Duration) {
        self.presence.excuse(slept);
        if self.keeper.night.deadline().is_some() {
            let pause = Command::Interrupted { since: self.now().before(slept) };
            let _may_not_be_saved = self.run(Order::new(Actor::Server, pause)).await;
        }
    }

    async fn keep_time(&mut self) {
        if let Some(slept) = self.sleep.slept() {
            self.make_up_for_sleep(slept).await;
        }
        let now = self.now();
        let is_due = |alarm: Option<Moment>| alarm.is_some_and(|alarm| alarm <= now);
        if is_due(self.race.closes()) {
            for (order, receipt, reply) in self.race.finish() {
                answer(reply, self.run_once(order, receipt).await);
            }
        }
        if let Some(due) = self.time_out_due().filter(|&due| due <= now) {
            let overslept = self.keeper.night.stage_began().filter(|_| now.since(due) > OVERSLEPT);
            let command = overslept.map_or(Command::TimeUp, |since| Command::Interrupted { since });
            if self.run(Order::new(Actor::Server, command)).await.is_err() {
                self.no_time_out_before = now + RETRY;
            }
        }
        if self.presence.expire(now) {
            match self.close_if_due().await {
                true => drop(self.publish()),
                false => self.publish_soon(),
            }
        }
        if is_due(self.broadcast.due()) {
            self.broadcast.pass_on();
        }
    }

    fn note_contact(&mut self, player: PlayerId, contact: Contact) {
        if self.presence.note(player, contact, self.now()) {
            self.publish_soon();
        }
    }

    fn now(&self) -> Moment {
        self.keeper.clock.now()
    }

    fn publish(&mut self) -> Arc<Snapshot> {
        let snapshot = self.snapshot();
        self.broadcast.tell_now(snapshot.clone());
        snapshot
    }

    fn publish_soon(&mut self) {
        self.broadcast.tell_soon(self.snapshot(), self.now());
    }

    fn snapshot(&self) -> Arc<Snapshot> {
        Arc::new(Snapshot::of(&self.keeper.night, &self.presence.present))
    }

    fn check<T>(&mut self, result: Result<T, RoomError>) -> Result<T, RoomError> {
        match &result {
            Ok(_) | Err(RoomError::Refused(_) | RoomError::AtLimit(_)) => {}
            Err(error) => {
                tracing::error!("a command could not be saved: {error:?}");
                self.out_of_step =
                    matches!(error, RoomError::Broken(_) | RoomError::Store(StoreError::Conflict));
            }
        }
        result
    }
}

fn answer<T>(reply: Reply<T>, result: Result<T, RoomError>) {
    let _sender_may_have_left = reply.send(result);
}
