//! A worker in a scratch folder of its own, where a solution finds its local files.

use std::fs;
use std::io::{self, Read};
use std::os::unix::fs::FileExt;

use tempfile::TempDir;

use super::source::local_files::LocalFile;
use super::worker::{Exchange, Launch, MAX_OUTPUT_BYTES, Reply, Stop, Watch, Worker};
use super::workshop::temporary_folder;
use crate::error::{Error, Result};

pub struct Station {
    // Before the folder, so that the program has ended when the folder is removed.
    worker: Worker,
    /// `None` for a command, whose paths mean what they do in the user's own folder.
    scratch: Option<TempDir>,
}

impl Station {
    pub fn open(launch: &Launch, in_scratch: bool) -> Result<Self> {
        let scratch = in_scratch.then(temporary_folder).transpose()?;
        let worker = Worker::start(launch, scratch.as_ref().map(TempDir::path));
        Ok(Self {
            worker: worker.map_err(|error| Error::at("cannot start a process", error))?,
            scratch,
        })
    }

    pub fn is_alive(&self) -> bool {
        self.worker.is_alive()
    }

    pub fn run(&mut self, input: &[u8], files: &[&LocalFile], watch: Watch) -> Result<Exchange> {
        let mut run = || -> io::Result<Exchange> {
            self.lay_out(input, files)?;
            let mut exchange = self.worker.run(input, watch)?;
            if exchange.output.trim_ascii().is_empty() {
                exchange.output = self.answer_in_file(input, files).unwrap_or_default();
            }
            if exchange.output.len() as u64 > MAX_OUTPUT_BYTES {
                exchange.reply = Reply::Stopped(Stop::Output);
            }
            Ok(exchange)
        };
        run().map_err(|error| Error::at("cannot pass a map to the program", error))
    }

    fn lay_out(&self, input: &[u8], files: &[&LocalFile]) -> io::Result<()> {
        let Some(scratch) = &self.scratch else { return Ok(()) };
        for file in files {
            let path = scratch.path().join(&file.path);
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            if files.iter().any(|other| other.path == file.path && !other.written) {
                // Written over, not emptied first: some file systems flush a file that was emptied.
                let file =
                    fs::File::options().write(true).create(true).truncate(false).open(path)?;
                file.write_all_at(input, 0)?;
                file.set_len(input.len() as u64)?;
            } else {
                drop(fs::remove_file(path));
            }
        }
        Ok(())
    }

    /// The first local file into which the program wrote something.
    fn answer_in_file(&self, input: &[u8], files: &[&LocalFile]) -> Option<Vec<u8>> {
        files.iter().find_map(|file| {
            let mut bytes = Vec::new();
            let file = fs::File::open(self.scratch.as_ref()?.path().join(&file.path)).ok()?;
            file.take(MAX_OUTPUT_BYTES + 1).read_to_end(&mut bytes).ok()?;
            (bytes != input && !bytes.is_empty()).then_some(bytes)
        })
    }
}
