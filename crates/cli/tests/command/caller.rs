//! A program that keeps the command running, writes to it, and waits for each answer.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

pub struct Caller {
    child: Child,
    answers: Receiver<String>,
}

impl Caller {
    pub fn of(args: &str) -> Caller {
        let mut command = Command::new(env!("CARGO_BIN_EXE_patience"));
        command.args(args.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, answers) = mpsc::channel();
        thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
        Caller { child, answers }
    }

    /// Writes text, and gives the next line of output.
    pub fn ask(&mut self, text: &str) -> String {
        self.child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
        // The limit only turns a hang into a failure.
        self.answers.recv_timeout(Duration::from_secs(120)).unwrap()
    }

    /// Closes the input, and checks that the command ends well.
    pub fn finish(mut self) {
        assert!(self.child.wait().unwrap().success());
    }
}
