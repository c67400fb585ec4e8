/** Each starts with a literal and has bounded repeats, so a search is linear. */
const SECRETS = [
  // An assignment or a header. "::" is a test id or a path, as in `test_secret.py::test_a`, and ":12" a line number.
  /(?:api[_-]?key|access[_-]?(?:token|key)|private[_-]?key|authorization|bearer|secret)[^\n=:]{0,32}(?:=|:(?!:|\d{1,6}\b))[ \t]{0,20}\S/i,
  /(?:passw(?:or)?d|passphrase|token|credentials?|[_-](?:key|pwd|pass|auth))["']?[ \t]{0,20}(?:=|:(?!:))[ \t]{0,20}[^\s]{4}/i,
  /--(?:password|token|api-key) [^\s-]/i,
  /\bbearer [\w.~+/-]{12}/i,
  /:\/\/[^\s/:@]{0,100}:[^\s/@]{1,200}@/,
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY/,
  /\beyJ[\w-]{8,500}\.eyJ/,
  /\b(?:gh[pousr]_|github_pat_|glpat-|npm_(?!config|package|lifecycle)|pypi-|hf_|sk-|[sr]k_(?:live|test)_|xox[abprs]-|AIza)[\w-]{16}/,
  /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
];

/** Errs towards yes: a log that may hold a secret is reduced on this machine instead. */
export function mayHoldSecret(text: string): boolean {
  return SECRETS.some((pattern) => pattern.test(text));
}
