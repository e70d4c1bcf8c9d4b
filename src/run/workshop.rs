//! A temporary folder with a copy of a source in it, and the means to run tools on it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

use super::cache::Entry;
use super::source::Source;
use super::worker::{Launch, Reply, Watch, Worker};
use crate::error::{Error, Result};

const TOOL_WATCH: Watch =
    Watch { patience: None, time: Duration::from_secs(120), memory_bytes: 8 << 30, interrupts: 0 };
/// Where builds put what is worth caching.
pub const OUT: &str = "out";

pub struct Workshop {
    pub source: Source,
    /// The copy's name, which no tool can misread as an option or refuse as a crate name.
    pub file_name: String,
    folder: TempDir,
}

pub fn temporary_folder() -> Result<TempDir> {
    let folder = tempfile::Builder::new().prefix("gridcheck-").tempdir();
    folder
        .map_err(|error| Error::at("cannot make a temporary folder (TMPDIR chooses where)", error))
}

/// What every program and tool gets, whatever the user's locale.
pub fn environment() -> Vec<(&'static str, OsString)> {
    let settings = [
        ("LC_ALL", "C.UTF-8"),
        ("PYTHONUTF8", "1"),
        ("PYTHONUNBUFFERED", ""),
        ("PYTHONHASHSEED", "0"),
        ("ONLINE_JUDGE", "1"),
        ("BOJ", "1"),
    ];
    settings.map(|(name, value)| (name, value.into())).to_vec()
}

impl Workshop {
    pub fn new(source: Source, file_name: &str) -> Result<Self> {
        let workshop =
            Self { source, file_name: file_name.to_string(), folder: temporary_folder()? };
        workshop.write(file_name, &workshop.source.text)?;
        std::fs::create_dir(workshop.path(OUT)).map_err(|error| Error::at(OUT, error))?;
        Ok(workshop)
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> Result<()> {
        let path = self.path(name);
        let written = path
            .parent()
            .map_or(Ok(()), std::fs::create_dir_all)
            .and_then(|()| std::fs::write(&path, text));
        written.map_err(|error| Error::at(path.display(), error))
    }

    /// A tool's or a program's words, with the user's file where they name the copy.
    pub fn in_users_terms(&self, text: &str) -> String {
        let full = regex::escape(&self.path("").to_string_lossy());
        let copy = super::source::pattern(&format!(
            r#"(?m)(^|[\s"'(/])(?:{full})?{}\b"#,
            regex::escape(&self.file_name)
        ));
        let name = self.source.path.to_string_lossy();
        copy.replace_all(text, |found: &regex::Captures| format!("{}{name}", &found[1]))
            .into_owned()
    }

    /// Runs a tool in the folder. Returns what it printed: as `Ok` if it succeeded.
    pub fn try_tool(&self, command: &[&str]) -> Result<Result<String, String>> {
        let mut environment = environment();
        environment.push(("TMPDIR", self.folder.path().into()));
        let launch = Launch {
            command: command.iter().map(OsString::from).collect(),
            environment,
            ..Launch::default()
        };
        let exchange = Worker::start(&launch, Some(self.folder.path()))
            .and_then(|mut worker| worker.run(&[], TOOL_WATCH));
        let exchange =
            exchange.map_err(|error| Error::at(format!("cannot run `{}`", command[0]), error))?;
        let words = String::from_utf8_lossy(&exchange.output).into_owned() + &exchange.stderr;
        match exchange.reply {
            Reply::Ended(status) => Ok(if status.success() { Ok(words) } else { Err(words) }),
            Reply::CannotStart(cause) => Err(self.missing(command[0], &cause)),
            _ => Err(Error::at(
                self.source.path.display(),
                format!("`{}` was stopped before it finished", command[0]),
            )),
        }
    }

    /// Like [`Self::try_tool`], but a failure is a compile error.
    pub fn compile(&self, command: &[&str]) -> Result<String> {
        self.try_tool(command)?.map_err(|words| {
            let (name, words) = (self.source.path.display(), self.in_users_terms(words.trim_end()));
            Error::new(format!(
                "{name} does not compile. Fix what `{}` reports, and check again:\n{words}",
                command[0]
            ))
        })
    }

    /// The tool's version, which is also the proof that it runs.
    pub fn version(&self, command: &[&str]) -> Result<String> {
        self.try_tool(command)?.map_err(|words| self.missing(command[0], words.trim()))
    }

    fn missing(&self, tool: &str, cause: &str) -> Error {
        let (name, language) = (self.source.path.display(), self.source.language.title());
        Error::new(format!(
            "{name} is {language}, which needs `{tool}`, but that cannot be run: {cause}\n\
             Install it and put it on PATH, or give a program that is already built as `-- COMMAND`."
        ))
    }

    /// Fills [`OUT`] from the cache, or else by `build`. `recipe` is all that the result
    /// depends on besides the source: versions, flags and helper code.
    pub fn cached(&self, recipe: &[&str], build: impl FnOnce() -> Result<()>) -> Result<()> {
        let entry = Entry::new(&[&[env!("CARGO_PKG_VERSION"), &self.source.text], recipe].concat());
        if entry.unpack(&self.path(OUT)).is_none() {
            build()?;
            entry.store(&self.path(OUT));
        }
        Ok(())
    }
}
