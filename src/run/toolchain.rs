//! Builds a source with the judge's flags, and says how to run the result fresh and warm.

use std::ffi::OsString;

use super::language::Allowance;
use super::source::local_files::{self, LocalFiles};
use super::source::{Source, java};
use super::worker::Launch;
use super::workshop::{Workshop, environment};
use super::{Language, native};
use crate::error::Result;

const WARM_JAVA: &str = include_str!("helpers/Warm.java");
const WARM_PYTHON: &str = include_str!("helpers/warm.py");

pub struct Built {
    pub workshop: Workshop,
    pub fresh: Launch,
    pub warm: Option<Launch>,
    pub local: LocalFiles,
    pub warnings: Vec<String>,
}

impl Built {
    /// With no warm runner yet.
    pub(super) fn new(workshop: Workshop, command: Vec<OsString>, allowance: Allowance) -> Self {
        let fresh = Launch {
            command,
            environment: environment(),
            stack_bytes: allowance.stack_bytes(),
            warm: false,
        };
        Self { workshop, fresh, warm: None, local: LocalFiles::default(), warnings: Vec::new() }
    }

    pub(super) fn warm_by(&mut self, command: Vec<OsString>) {
        self.warm = Some(Launch { command, warm: true, ..self.fresh.clone() });
    }
}

pub fn build(source: Source, allowance: Allowance) -> Result<Built> {
    let mut built = match source.language {
        Language::C | Language::Cpp(_) => return native::build(source, allowance),
        Language::Java => build_java(source, allowance)?,
        Language::Python => build_python(source, "python3", allowance)?,
        Language::PyPy => build_python(source, "pypy3", allowance)?,
        Language::JavaScript => build_javascript(source, allowance)?,
        Language::Rust => build_rust(source, allowance)?,
    };
    built.local = local_files::find(&built.workshop.source, &built.workshop.source.text)?;
    Ok(built)
}

fn words(words: &[&str]) -> Vec<OsString> {
    words.iter().map(OsString::from).collect()
}

fn build_java(source: Source, allowance: Allowance) -> Result<Built> {
    // The -J flags only start javac sooner. Inline concatenation means the same as the usual
    // kind, which would cost each new class loader milliseconds to link.
    const JAVAC: [&str; 8] = [
        "javac",
        "-J-XX:TieredStopAtLevel=1",
        "-J-XX:+UseSerialGC",
        "-J-XX:-UsePerfData",
        "-encoding",
        "UTF-8",
        "-XDstringConcat=inline",
        "-nowarn",
    ];
    let layout = java::layout(&source);
    let shop = Workshop::new(source, &layout.file_name)?;
    let version = shop.version(&["javac", "-J-XX:-UsePerfData", "-version"])?;
    shop.cached(&[&version, &JAVAC.join(" "), WARM_JAVA], || {
        shop.write("helper/Warm.java", WARM_JAVA)?;
        let compile = |folder: &str, file: &str| {
            shop.write(&format!("{folder}/.keep"), "")?;
            shop.compile(&[&JAVAC[..], &["-cp", folder, "-d", folder, file]].concat())
        };
        std::thread::scope(|scope| {
            // Without the helper the warm runner cannot start, and fresh processes take over.
            scope.spawn(|| compile("out/helper", "helper/Warm.java"));
            compile("out/classes", &layout.file_name).map(drop)
        })
    })?;

    // Without a fixed heap, a JVM's size follows the host's memory instead of the program's needs.
    let heap = format!("-Xmx{}m", (allowance.memory_bytes >> 20).max(16));
    let java = words(&[
        "java",
        "-Xss512m",
        "-Xms16m",
        &heap,
        "-Dfile.encoding=UTF-8",
        "-XX:+UseSerialGC",
        "-DONLINE_JUDGE=1",
        "-DBOJ=1",
        // The JVM's own warnings would go to standard output, and its counters to a file.
        "-XX:+IgnoreUnrecognizedVMOptions",
        "-Xlog:disable",
        "-XX:-UsePerfData",
    ]);
    let (classes, helper) =
        (shop.path("out/classes").into_os_string(), shop.path("out/helper").into_os_string());
    let main = OsString::from(layout.main_class);
    let mut built = Built::new(
        shop,
        [&java[..], &["-cp".into(), classes.clone(), main.clone()]].concat(),
        allowance,
    );
    // Classes that live for one case repay neither verifying nor the optimising compiler.
    let tuning = words(&[
        "-XX:+UnlockDiagnosticVMOptions",
        "-XX:-BytecodeVerificationRemote",
        "-XX:TieredStopAtLevel=1",
        "-cp",
    ]);
    built.warm_by([java, tuning, vec![helper, "gridcheck.Warm".into(), classes, main]].concat());
    built.warnings = layout.warnings;
    Ok(built)
}

fn build_python(source: Source, interpreter: &str, allowance: Allowance) -> Result<Built> {
    let shop = Workshop::new(source, "main.py")?;
    if shop.try_tool(&[interpreter, "-W", "ignore", "-m", "py_compile", "main.py"])?.is_err() {
        shop.version(&[interpreter, "--version"])?;
        shop.compile(&[interpreter, "-W", "ignore", "-m", "py_compile", "main.py"])?;
    }
    shop.write("helper/warm.py", WARM_PYTHON)?;
    let (python, main, helper) =
        (words(&[interpreter, "-W", "ignore"]), shop.path("main.py"), shop.path("helper/warm.py"));
    let mut built = Built::new(shop, [&python[..], &[main.clone().into()]].concat(), allowance);
    built.warm_by([python, vec![helper.into(), main.into()]].concat());
    Ok(built)
}

fn build_javascript(source: Source, allowance: Allowance) -> Result<Built> {
    const STACK_KILOBYTES: u64 = 65536;
    let is_module = source.path.extension().is_some_and(|extension| extension == "mjs");
    let shop = Workshop::new(source, if is_module { "main.mjs" } else { "main.js" })?;
    // So that no package.json further up decides how the file is read.
    shop.write("package.json", "{}")?;
    shop.version(&["node", "--version"])?;
    shop.compile(&["node", "--check", &shop.file_name])?;
    let command = vec![
        "node".into(),
        format!("--stack-size={STACK_KILOBYTES}").into(),
        shop.path(&shop.file_name).into(),
    ];
    Ok(Built::new(shop, command, allowance))
}

fn build_rust(source: Source, allowance: Allowance) -> Result<Built> {
    const RUSTC: [&str; 10] = [
        "rustc",
        "--edition",
        "2021",
        "-O",
        "-Awarnings",
        "-Cstrip=debuginfo",
        "--color=never",
        "-o",
        "out/main",
        "main.rs",
    ];
    let shop = Workshop::new(source, "main.rs")?;
    let version = shop.version(&["rustc", "--version"])?;
    shop.cached(&[&version, &RUSTC.join(" ")], || shop.compile(&RUSTC).map(drop))?;
    let command = vec![shop.path("out/main").into()];
    let mut built = Built::new(shop, command, allowance);
    built.fresh.environment.push(("RUST_BACKTRACE", "0".into()));
    Ok(built)
}
