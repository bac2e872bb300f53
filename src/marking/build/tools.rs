//! The compilers that this computer has, and how each is called.

use std::sync::OnceLock;
use std::time::Duration;

use super::source::SourceLanguage::{self, C, CSharp, Cpp, Java, Python, Rust};
use crate::marking::program::{IsCancelled, Program};
use crate::pile::check::Ending;

const TIME_TO_ANSWER: Duration = Duration::from_secs(30);
/// The newest C# that the installed SDK has, as a new project in Visual Studio would be.
const PROJECT: &str = r#"<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><OutputType>Exe</OutputType>
<TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework><UseAppHost>false</UseAppHost>
<ImplicitUsings>enable</ImplicitUsings><EnableDefaultCompileItems>false</EnableDefaultCompileItems>
<InvariantGlobalization>true</InvariantGlobalization><NuGetAudit>false</NuGetAudit>
</PropertyGroup><ItemGroup><Compile Include="code/**/*.cs" /></ItemGroup></Project>"#;

/// In the order of preference, each as a command that succeeds if the tool works.
/// Being there is not enough: Windows and macOS ship stand-ins that only offer to install it.
fn probes(language: SourceLanguage) -> &'static [&'static str] {
    match language {
        C => &["gcc --version", "clang --version"],
        Cpp => &["g++ --version", "clang++ --version"],
        Java => &["javac -version"],
        CSharp => &["dotnet --version", "mcs --version"],
        Rust => &["rustc --version"],
        // Asked for its own path, since a launcher in front of it can take longer than a whole run.
        Python => &[
            "python3 -X utf8 -c print(__import__('sys').executable)",
            "py -X utf8 -c print(__import__('sys').executable)",
            "python -X utf8 -c print(__import__('sys').executable)",
        ],
    }
}

/// The programs of which one would do.
pub fn names(language: SourceLanguage) -> impl Iterator<Item = &'static str> {
    probes(language).iter().filter_map(|probe| probe.split(' ').next())
}

/// Each language's tool is looked for once, and only if someone has used the language.
#[derive(Default)]
pub struct Tools([OnceLock<Option<String>>; 6]);

impl Tools {
    pub fn find(&self, language: SourceLanguage, is_cancelled: IsCancelled) -> Option<&str> {
        let works = |probe: &&str| {
            let program = Program::of(probe.split(' '), TIME_TO_ANSWER)?;
            let run = program.run(&[], is_cancelled).ok().filter(|run| run.ending == Ending::Finished)?;
            Some(if language == Python {
                run.printed.trim().to_owned()
            } else {
                program.name.display().to_string()
            })
        };
        self.0[language as usize].get_or_init(|| probes(language).iter().find_map(works)).as_deref()
    }
}

/// Commands for a folder whose sources are under `code`.
pub struct Recipe {
    /// A file to write first, and its text.
    pub project: Option<(&'static str, &'static str)>,
    /// Tried until one succeeds. The first one's errors are told.
    pub builds: Vec<Vec<String>>,
    pub run: Vec<String>,
}

/// `files` begins with the one where the program does. `program` is the whole path of what is to be made.
/// Nothing is optimised, as in a student's own editor: a slip that does no harm there does none here.
pub fn recipe(
    language: SourceLanguage,
    tool: &str,
    files: &[String],
    main_class: &str,
    program: &str,
) -> Recipe {
    let command = |name: &str, flags: &str, last: &[String]| {
        let words = std::iter::once(name).chain(flags.split_whitespace());
        words.map(str::to_owned).chain(last.iter().cloned()).collect::<Vec<_>>()
    };
    let (main, made) = (&files[..1], vec![program.to_owned()]);
    let linked = [files, &["-lm".to_owned(), "-o".to_owned()], &made].concat();
    let (builds, run) = match language {
        // Newer compilers refuse what older ones, and the courses built on them, only warn of.
        C => (vec![command(tool, "-std=gnu17 -w -Wno-implicit -Wno-int-conversion", &linked)], made),
        // The older standard compiles in half the time, and with its library linked in a run takes half too.
        Cpp => (
            ["-std=gnu++17 -w -static-libstdc++ -static-libgcc", "-std=gnu++20 -w"]
                .map(|flags| command(tool, flags, &linked))
                .to_vec(),
            made,
        ),
        Java => (
            vec![command(
                tool,
                "-J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn -proc:none -d classes",
                files,
            )],
            command(
                "java",
                "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -cp classes",
                &[main_class.to_owned()],
            ),
        ),
        CSharp if tool == "dotnet" => (
            vec![command(
                tool,
                "build program.csproj --nologo --disable-build-servers -v:q -clp:ErrorsOnly -o built",
                &[],
            )],
            command(tool, "built/program.dll", &[]),
        ),
        CSharp => (
            vec![command(tool, "-codepage:utf8 -warn:0 -out:program.exe", files)],
            command("mono", "program.exe", &[]),
        ),
        Rust => {
            let last = [main, &["-o".to_owned()], &made].concat();
            let flags = |edition| format!("--edition {edition} --crate-name program -A warnings");
            ([2021, 2024].map(|edition| command(tool, &flags(edition), &last)).to_vec(), made)
        }
        Python => (vec![command(tool, "-m py_compile", main)], command(tool, "-X utf8 -u", main)),
    };
    Recipe { project: (tool == "dotnet").then_some(("program.csproj", PROJECT)), builds, run }
}
