//! Starts either server as a process of its own.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use crate::client::Connection;

#[derive(Clone, Copy)]
pub enum Kind<'a> {
    LetterLock,
    OtherBuild(&'a Path),
    Bare { bytes: usize },
}

pub struct Server {
    pub port: u16,
    process: Child,
    _folder: Option<TempDir>,
}

/// On the disk that holds the build, since the system's temporary folder may be in memory.
pub fn data_folder() -> TempDir {
    tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

impl Server {
    pub async fn start(kind: Kind<'_>) -> Server {
        let folder = data_folder();
        let mut server = Server::start_in(kind, folder.path()).await;
        server._folder = Some(folder);
        server
    }

    /// Returns once the server has answered `/health`.
    pub async fn start_in(kind: Kind<'_>, folder: &Path) -> Server {
        let mut command = match kind {
            Kind::LetterLock => Command::new(env!("CARGO_BIN_EXE_letterlock")),
            Kind::OtherBuild(binary) => Command::new(binary),
            Kind::Bare { .. } => Command::new(std::env::current_exe().unwrap()),
        };
        match kind {
            Kind::LetterLock | Kind::OtherBuild(_) => command
                .args(["--bind", "127.0.0.1", "--port", "0", "--no-open", "--data"])
                .arg(folder),
            Kind::Bare { bytes } => command.arg("bare").arg(folder).arg(bytes.to_string()),
        };
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let port =
            lines.find_map(|line| line.unwrap().split_once("127.0.0.1:")?.1.parse().ok()).unwrap();
        let server = Server { port, process, _folder: None };
        Connection::open(port).await.get("/health", "").await;
        server
    }

    /// Resident memory, as `ps` reports it.
    pub fn kibibytes(&self) -> usize {
        let listed = Command::new("ps")
            .args(["-o", "rss=", "-p", &self.process.id().to_string()])
            .output()
            .unwrap();
        String::from_utf8(listed.stdout).unwrap().trim().parse().unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}
