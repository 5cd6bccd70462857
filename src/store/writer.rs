//! The one thread that writes. Changes that arrive together share a commit.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};

use rusqlite::{Connection, Transaction, TransactionBehavior};
use tokio::sync::oneshot;

use super::{OpenError, Result, StoreError, space};

const MOST_CHANGES_A_COMMIT: usize = 512;

/// Makes a change in the open transaction, and gives back how to report on it after the commit.
type Job = Box<dyn FnOnce(Result<&mut Transaction>) -> Report + Send>;
type Report = Box<dyn FnOnce(Result<()>)>;

pub(super) struct Writer(Sender<Job>);

impl Writer {
    pub fn start(connection: Connection, path: PathBuf) -> std::result::Result<Writer, OpenError> {
        let (jobs, queue) = mpsc::channel();
        let thread = std::thread::Builder::new().name("store".to_owned());
        thread.spawn(move || serve(connection, &path, &queue)).map_err(OpenError::Thread)?;
        Ok(Writer(jobs))
    }

    pub async fn run<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, result) = oneshot::channel();
        let job: Job = Box::new(move |transaction| {
            let made = transaction.and_then(|transaction| {
                // A full disk makes SQLite roll back by itself; carrying on would commit piecemeal.
                if transaction.is_autocommit() {
                    return Err(StoreError::RolledBack);
                }
                let savepoint = transaction.savepoint()?;
                let value = change(&savepoint)?;
                savepoint.commit()?;
                Ok(value)
            });
            Box::new(move |committed| {
                let _caller_may_have_left =
                    reply.send(made.and_then(|value| committed.map(|()| value)));
            })
        });
        self.0.send(job).map_err(|_| StoreError::Closed)?;
        result.await.map_err(|_| StoreError::Closed)?
    }
}

fn serve(mut connection: Connection, path: &Path, queue: &Receiver<Job>) {
    while let Ok(first) = queue.recv() {
        space::make_room(path);
        let batch = std::iter::once(first).chain(queue.try_iter()).take(MOST_CHANGES_A_COMMIT);
        let mut transaction = connection
            .transaction_with_behavior(TransactionBehavior::Immediate)
            .map_err(StoreError::from);
        // A job that panics is rolled back as it unwinds, and must not take every room down with it.
        let run = |job: Job| {
            catch_unwind(AssertUnwindSafe(|| job(transaction.as_mut().map_err(|e| e.clone())))).ok()
        };
        let reports: Vec<Report> = batch.filter_map(run).collect();
        let committed = transaction.and_then(|transaction| Ok(transaction.commit()?));
        for report in reports {
            report(committed.clone());
        }
        // A quota can run out while the disk seems to have room.
        if committed.is_err() {
            space::reclaim(path);
        }
    }
}
