import type { Role } from "./log/roles.ts";

/**
 * All that the reducer knows about one tool. Every tool's patterns are tried on every log, since scripts mix tools.
 *
 * A pattern sees a line without colour, timestamp, runner's tag or indentation. It takes no flags, must not tell one
 * non-zero number from another, and must start with `^` or a literal so that matching stays linear. A `failure`
 * pattern may capture the test's name, so that a test which is reported in several ways is named once.
 */
export interface Tool extends Readonly<Partial<Record<Role, readonly RegExp[]>>> {
  /** A program and its subcommands, such as "go test". */
  readonly commands?: readonly string[];
  /** Like `failure`, but a passing run may print such a line too. */
  readonly ambiguous?: readonly RegExp[];
}

export const TOOLS: Readonly<Record<string, Tool>> = {
  "any test runner": {
    passed: [/^[✓✔√↓○﹣] /, /^\[? *(?:PASS|PASSED|OK|SKIP|SKIPPED) *[\]:]? +[^\s(]/, /^\(pass\) /],
    failure: [
      /^(?:[✗✘✕×✖]|\(fail\)) (?!\d+ problem|failing tests)(.+)/,
      /^\[? *(?:FAIL|FAILED|FAILURE) *[\]:]? +(\S.*)/,
    ],
    total: [
      /^(?:[\w ]{1,20}:? +)?\d+ (?:\w+ )?(?:passed|failed|passing|failing|pending|skipped|pass|fail)\b/,
      /^\d+ (?:tests?|examples?|runs|specs?|scenarios?)\b[, ]/,
      /^(?:Ran|Executed) \d+ (?:tests?|of)\b/,
      /^(?:All files +\||TOTAL +\d|All (?:\d+ )?(?:tests|checks) passed)/,
    ],
    detail: [/^(?:[-+] )?(?:[Ee]xpected|[Rr]eceived|[Aa]ctual|[Gg]ot|[Ww]ant|left|right)\b/, /^[-+] {1,24}\S/],
  },
  "any compiler or linter": {
    failure: [/^(?:\w:)?[^\s:]+(?::\d+){1,2}(?::| -) (?:fatal )?error\b/, /^[^\s(]+\([\d,]+\) ?: (?:fatal )?error\b/],
    total: [/^(?:Found )?\d+ (?:errors?|warnings?|problems?|issues?)\b/],
    detail: [/^(?:\w:)?[^\s:]+\.\w+:\d+/, /^> ?\d+ [|│]/],
  },
  vitest: {
    commands: ["vitest"],
    total: [/^(?:Test Files|Tests|Errors) +\d/, /^Duration +\d/, /^⎯+ (?:Failed \w+ \d|Unhandled)/],
    noise: [/^std(?:out|err) \| /, /^⎯+\[\d+\/\d+\]/, /^Start at /],
    library: [/^❯ (?:\S+ )?\S*node_modules/],
    detail: [/^[❯→] /],
  },
  jest: {
    commands: ["jest", "bun test", "deno test", "playwright test", "cypress run", "ava", "karma"],
    ambiguous: [/^● (?!Console)(.+)/],
    total: [/^(?:Test Suites|Tests|Snapshots): +\d/],
  },
  mocha: { commands: ["mocha"], ambiguous: [/^\d+\) (\S.*)/] },
  "node:test": {
    commands: ["node --test", "tsx --test", "tap", "bats"],
    passed: [/^ok \d+ /],
    failure: [/^not ok \d+ (?!.{0,400}# TODO)(?:- )?(.*)/],
    total: [/^[#ℹ] (?:tests|pass|fail) \d/],
    noise: [/^# Subtest: /, /^(?:duration_ms|failureType): /, /^type: '(?:test|suite)'/],
    library: [/^(?:async |new )?(?:[\w.<>]+ )?\(?node:[\w/]+:\d/],
    detail: [/^(?:location|error): ['|]/],
  },
  "JavaScript and JVM stack traces": {
    library: [
      /^at .{0,240}?(?:node_modules|node:[a-z]|\(<anonymous>\)|\(native|Native Method)/,
      /^at (?:java|javax|jdk|sun|kotlin|scala|System|Microsoft|Xunit|NUnit)\./,
      /^at (?:\S{0,40}\/)?org\.(?:junit|gradle|apache\.maven|codehaus|springframework|testng)\./,
      /^\.\.\. \d+ (?:more|common frames)/,
    ],
    detail: [/^at \S/],
  },
  tsc: {
    commands: ["tsc", "tsgo", "vue-tsc", "vite build", "next build", "webpack", "esbuild", "rollup", "tsup", "tsdown"],
    failure: [/error TS\d+:/, /^ERROR in /],
    total: [/^(?:✓ )?[Bb]uilt in \d/, /^[Cc]ompiled successfully/],
  },
  eslint: {
    commands: ["eslint", "oxlint", "stylelint", "prettier --check", "markdownlint", "markdownlint-cli2"],
    failure: [/^\d+:\d+ +error /],
    warning: [/^\d+:\d+ +warning /],
    total: [/^✖ \d+ problems?/],
    error: [/^\[warn\] (?:Code style issues|\S+$)/],
  },
  biome: {
    commands: ["biome check", "biome lint", "biome ci", "biome format"],
    ambiguous: [/^\S+ (?:lint\/\S+|assist\/\S+|format|parse|organizeImports) +(?:FIXABLE +)?━/],
    total: [/^Checked \d+ files? in /, /^Diagnostics not shown: /],
  },
  python: {
    commands: ["pip install", "uv sync", "uv pip install", "poetry install", "py_compile", "tox", "nox"],
    error: [/^Traceback \(most recent call last\)/],
    library: [/^File "[^"]{0,240}(?:site-packages|dist-packages|lib\/python|<frozen)/],
    detail: [/^File "/],
    noise: [/^(?:Requirement already satisfied|Using cached|Collecting|copying|creating|adding|byte-compiling)\b/],
    total: [/^Successfully (?:installed|built) /],
  },
  pytest: {
    commands: ["pytest", "py.test"],
    passed: [
      /^\S+::.{1,300} (?:PASSED|SKIPPED|XFAIL|XPASS)\b/,
      /^\[gw\d+\] \[ *\d+%\] (?:PASSED|SKIPPED|XFAIL)/,
      /^XFAIL /,
    ],
    failure: [
      /^(?:FAILED|ERROR) (\S+\.py\S*)/,
      /^(\S+::\S+) (?:FAILED|ERROR)\b/,
      /^\[gw\d+\] \[ *\d+%\] (?:FAILED|ERROR) (\S+)/,
    ],
    ambiguous: [/^_+ (?!coverage: )(?:ERROR (?:at \w+ of|collecting) )?([^\s_].{0,240}) _+$/],
    total: [/^=+ (?:\d+ \w+|no tests ran)/],
    verdict: [/^!+ Interrupted: /],
    error: [
      /^E {2,8}(?:assert |[\w.]+(?:Error|Exception)\b|Failed: |fixture )/,
      /^\S+\.py:\d+: \w+(?:Error|Exception)$/,
    ],
    detail: [/^E {2}/, /^> {3}/],
    noise: [/^(?:\S+\.py )?[.sxX]+ *(?:\[ *\d+%\])?$/, /^[\d.]+s (?:call|setup|teardown) /, /^\S+\.py::\S+ *$/],
  },
  unittest: {
    commands: ["unittest", "manage.py test"],
    passed: [/ \.\.\. (?:ok|skipped|ignored|expected failure)\b/],
    failure: [/^ERROR: (\w+ \([\w.]+\))/, /^(\w+ \([\w.]+\)) \.\.\. (?:FAIL|ERROR)/],
    total: [/^OK(?: \(|$)/],
    verdict: [/^FAILED \((?:failures|errors)=/],
  },
  "mypy, ruff and pre-commit": {
    commands: ["mypy", "pyright", "ruff check", "flake8", "pylint", "pre-commit run"],
    passed: [/\.{4}(?:\(no files to check\))?(?:Passed|Skipped)$/],
    failure: [/^\S+\.pyi?:\d+:\d+: [A-Z]+\d+\b/, /\.{4}Failed$/],
    ambiguous: [/^[A-Z]{1,4}\d+ (?:\[\*\] )?[A-Z`]/],
    total: [/^Success: no issues found/],
  },
  cargo: {
    commands: ["build", "check", "clippy", "test", "nextest", "install", "doc"].map((verb) => `cargo ${verb}`),
    failure: [/^error\[E\d+\]/, /^test (\S+) .{0,80}?FAILED$/, /^---- (\S+) stdout ----/],
    error: [/^thread '.{0,200} panicked at /],
    total: [/^test result: /, /^Summary \[/, /^Finished .{0,80} in \d/],
    verdict: [/^error: (?:could not compile|test (?:run )?failed|aborting due to)/],
    library: [/^\d+: +(?:0x\w+ - )?<?(?:std|core|alloc|rust_begin|__rust)/, /^at \/rustc\//],
    detail: [/^--> /],
  },
  go: {
    commands: ["go test", "go build", "go vet", "go fmt", "go install", "golangci-lint", "gotestsum", "staticcheck"],
    passed: [/^--- (?:PASS|SKIP): /, /^PASS$/],
    failure: [/^--- FAIL: (\S+)/, /^\S+\.go:\d+:\d+: /, /^panic: /, /^WARNING: DATA RACE/],
    total: [/^ok +\t/, /^FAIL\t/],
    verdict: [/^FAIL$/],
    noise: [/^=== (?:RUN|PAUSE|CONT|NAME) /, /^\? +\t/, /^go: downloading /],
    library: [/^\S*\/src\/(?:runtime|testing|reflect)\//, /^(?:created by )?(?:runtime|testing|reflect)\./],
    detail: [/^(?:Error Trace|Messages):/],
  },
  maven: {
    commands: ["javac"],
    passed: [/^Tests run: \d+, Failures: 0, Errors: 0, .{0,40}Time elapsed/],
    failure: [
      /<<< (?:FAILURE|ERROR)!/,
      /^\[ERROR\] \S+:\[\d+,\d+\]/,
      /^\[ERROR\] (?:Failed to execute goal| +\w+\.\w+)/,
    ],
    total: [/^(?:\[\w+\] )?Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+$/, /^BUILD SUCCESS/],
    verdict: [/^BUILD FAILURE/],
    heading: [/^--- \S+:\S+ \(/],
    noise: [/^Progress \(\d/, /^\[ERROR\] *(?:$|-> \[Help|\[Help|To see the full|Re-run Maven|For more information)/],
  },
  gradle: {
    passed: [/^> Task \S+(?: (?:UP-TO-DATE|NO-SOURCE|SKIPPED|FROM-CACHE))?$/, / (?:PASSED|SKIPPED)$/],
    failure: [/ FAILED$/, /^Execution failed for task /, /^\* What went wrong:/, /^e: /],
    total: [/^\d+ actionable tasks?: /],
    verdict: [/^BUILD FAILED/, /^FAILURE: Build /],
    noise: [/^> (?:Run with --|Get more help at)/, /^\* Try:/],
  },
  dotnet: {
    commands: ["dotnet build", "dotnet test", "dotnet restore", "dotnet publish", "msbuild"],
    passed: [/^Passed \S+.{0,200} \[[^\]]+s\]$/],
    failure: [/^Failed (\S+).{0,200} \[[^\]]+s\]$/, /: error [A-Z]+\d+ ?:/, / \[FAIL\]$/],
    total: [
      /^(?:Passed|Failed)! +- /,
      /^(?:Total tests|Passed|Failed): +\d/,
      /^\d+ (?:Warning|Error)\(s\)/,
      /^Build succeeded/,
      /^Test Run Successful/,
    ],
    verdict: [/^Build FAILED/, /^Test Run Failed/],
  },
  "gcc, clang and linkers": {
    commands: [
      "gcc",
      "g++",
      "cc",
      "c++",
      "clang",
      "clang++",
      "rustc",
      "zig build",
      "swift build",
      "swift test",
      "xcodebuild",
    ],
    failure: [
      /undefined (?:reference to|symbol)/,
      /multiple definition of /,
      /^Undefined symbols for /,
      /ld: cannot find /,
    ],
    verdict: [/^collect2: error: /, /error: linker command failed/],
    noise: [
      /^(?:libtool: \w+: +)?(?:\S*[/-])?(?:gcc|g\+\+|cc|c\+\+|clang|clang\+\+|ar) +-/,
      /^checking (?:for|whether|if) /,
    ],
    detail: [/^In file included from /, /: [Ii]n (?:function|member function|instantiation) /],
  },
  "make, CMake and Ninja": {
    commands: ["cmake", "ctest", "ninja", "meson", "configure", "bazel build", "bazel test", "rpmbuild"],
    passed: [/^\d+\/\d+ +Test +#\d+: .{0,200} Passed /],
    failure: [/^CMake Error/, /\*\*\*(?:Failed|Exception|Timeout)/, /\*\*\* No rule to make target/],
    total: [/^\d+% tests passed/],
    verdict: [
      /^\w*make(?:\[\d+\])?: \*\*\* \[/,
      /^ninja: build stopped/,
      /^-- Configuring incomplete/,
      /^error: Bad exit status/,
    ],
    noise: [
      /^\[ *\d+(?:%|\/\d+)\] [A-Za-z/]/,
      /^\w*make\[\d+\]: (?:Entering|Leaving) /,
      /^-- (?:Looking for|Performing Test|Detecting|Installing)/,
    ],
  },
  docker: {
    commands: ["docker build", "docker buildx build", "docker buildx bake", "docker compose build", "podman build"],
    failure: [/^#\d+ ERROR: /, /^(?:ERROR: )?failed to (?:solve|build)/],
    heading: [/^#\d+ \[[^\]]+\] [A-Z]+ /, /^Step \d+\/\d+ : /],
    noise: [
      /^#\d+ (?:DONE|CACHED|CANCELED|sha256:|extracting|transferring|resolve|\.\.\.)/,
      /^\w+: (?:Pull|Waiting|Verifying|Download)/,
    ],
    detail: [/^\d+ \| >>> /],
  },
  "package managers": {
    commands: [
      ...["npm", "pnpm", "yarn", "bun"].flatMap((manager) =>
        ["install", "i", "ci", "add"].map((verb) => `${manager} ${verb}`),
      ),
      ...["apt", "apt-get", "dnf", "yum", "brew", "bundle", "gem", "composer", "conda"].map(
        (manager) => `${manager} install`,
      ),
    ],
    total: [
      /^(?:added|removed|changed) \d+ packages?/,
      /^Done in \d/,
      /^(?:found )?\d+ (?:\w+ severity )?vulnerabilit/,
      /^Tasks: +\d/,
    ],
    verdict: [/^ELIFECYCLE/, /^error Command failed with exit code/, /^error: script ".{0,80}" exited with code/],
    error: [/^npm (?:ERR!|error) \S/, /^ERR_PNPM_/, /^E: /, /^No match for argument/, /nothing provides /],
    heading: [/^> \S+@\S+ \S/],
    noise: [
      /^(?:Get|Hit):\d/,
      /^Progress: resolved /,
      /^(?:Selecting previously|Preparing to unpack|Setting up|\(Reading database)/,
    ],
  },
  "other runners": {
    commands: [
      "rspec",
      "phpunit",
      "mix test",
      "dart test",
      "flutter test",
      "lake build",
      "lake env lean",
      "lean",
      "coq",
      "coqc",
    ],
    failure: [/^rspec \.\//, /^Failure\/Error: /],
  },
  "shells and CI services": {
    verdict: [
      /^##\[error\](?:Process completed with|The (?:operation|process|job) )/,
      /^ERROR: Job failed/,
      /^Finished: FAILURE/,
      /^Build step .{0,80} marked build as failure/,
    ],
    error: [/^##\[error\]/, /^::error\b/, /: (?:command )?not found$/, /^! [A-Z]/],
    warning: [/^##\[warning\]/],
    heading: [/^##\[group\]Run /, /^\$ \S/],
    noise: [
      /^##\[(?:endgroup|debug)\]/,
      /^\[command\]/,
      /^(?:Post job cleanup|Temporarily overriding HOME|Adding repository directory|Cleaning up orphan)/,
      /^(?:\++ )?echo /,
      /^(?:remote: )?\w+ (?:objects|deltas|files): +\d+%/,
      /^\* \[new (?:branch|tag)\]/,
    ],
  },
  "any program": {
    noise: [
      /^(?:Download(?:ing|ed)|Compiling|Checking|Fetching|Unpacking|Extracting|Installing|Resolving)\b[^:]*(?:$|:\/\/|: http)/,
    ],
    warning: [
      /^\[?(?:warn|warning|Warning|WARN|WARNING)\b/,
      /[: ] ?(?:warning|WARN|WARNING)[: []/,
      /[a-z]Warning: /,
      /^npm warn /,
    ],
    error: [
      /^\W{0,3}(?:error|Error|ERROR|fatal|Fatal|FATAL|CRITICAL)(?:[:\]![]| [^=])/,
      /[:\]] (?:fatal )?(?:error|Error|ERROR|FATAL|fatal):/,
      /^(?:Caused by: |Uncaught |Unhandled exception\. )?[\w.$]*(?:Error|Exception)(?::| \[|$)/,
      /^Exception in thread /,
      /[ [](?:FAILED|FAILURE|FAIL|FATAL)[:\] !]/,
      /Segmentation fault|core dumped|No space left on device|[Oo]ut of memory|Assertion .{0,200} failed/,
    ],
  },
};

/** Words by which an unknown tool reports trouble, in any case. They count as whole words, not inside a path or flag. */
export const TROUBLE_WORDS = [
  "errors?|err|fail(?:ed|s|ures?|ing)?|fatal|exception|panic(?:ked)?|abort(?:ed|ing)?|crash(?:ed)?|killed|denied|refused",
  "forbidden|unauthorized|rejected|cannot|can't|could not|couldn't|unable to|not found|no such|does not|doesn't|did not",
  "not (?:allowed|accessible|permitted|supported|defined|exist)|missing|invalid|illegal|unexpected(?:ly)?|undefined",
  "unresolved|unknown|unsupported|unrecognized|timed out|timeout|exceeded|mismatch|conflicts?|corrupt(?:ed)?|violat(?:ion|es)",
].join("|");

/** Words by which an unknown tool reports success. */
export const SUCCESS_WORDS = "success(?:ful(?:ly)?)?|succeeded|passed";

/** A timestamp that a CI service or logger puts before a line. It is left out of quotes when most lines have one. */
export const TIMESTAMP =
  /\uFEFF?\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?\]?(?: |$)/;

/** The job and step that `gh run view --log` puts before the timestamp. */
export const JOB_COLUMNS = /[^\t]{1,100}\t[^\t]{1,100}\t/;

/** What a runner puts before each line of the tool that it runs: BuildKit, Compose, Turborepo, pnpm, Maven. */
export const RUNNER_TAGS = [
  /#\d+ \d+\.\d+ /,
  /[\w.-]+[-_]\d+ +\| /,
  /[@\w/.-]+:[a-z][\w:-]{0,30}: /,
  /[\w./-]+ (?:test|build|lint|typecheck|check)[\w:-]{0,20}: /,
  /\[(?:INFO|\d+)\] /,
];
