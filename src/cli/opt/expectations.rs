//! Comments such as `// expected-error @+1 {{message}}`, for `-verify-diagnostics`.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::ir::{Diagnostic, Location, Severity};

static COMMENT: LazyLock<Regex> = LazyLock::new(|| {
    let head = "expected-(?<severity>error|warning|remark|note)(?<regex>-re)?";
    let place = "@(?<place>[+-][0-9]+|above|below|unknown)";
    Regex::new(&format!(r"{head} *(?:{place})? *\{{\{{(?<message>.*)\}}\}}[[:space:]]*$"))
        .expect("the pattern is valid")
});

struct Expectation {
    /// Where the comment is.
    location: Location,
    /// Where the diagnostic has to be, if it matters.
    line: Option<i64>,
    severity: String,
    message: String,
    /// `None` if the comment's own pattern is malformed, so that nothing meets it.
    pattern: Option<Regex>,
}

/// An error for each diagnostic that `text` does not expect, and each that it expects in vain.
/// Notes need not be expected.
pub(super) fn mismatches(text: &str, diagnostics: &[Diagnostic]) -> Vec<Diagnostic> {
    let expectations = read_expectations(text);
    let reported = || diagnostics.iter().flat_map(Diagnostic::with_its_notes);
    let unexpected = reported()
        .filter(|found| found.severity != Severity::Note)
        .filter(|found| !expectations.iter().any(|wanted| wanted.is_met_by(found)))
        .map(|found| {
            (&found.location, format!("unexpected {}: {}", found.severity, found.message))
        });
    let missing = (expectations.iter())
        .filter(|wanted| !reported().any(|found| wanted.is_met_by(found)))
        .map(|Expectation { location, severity, message, .. }| {
            (location, format!("expected {severity} \"{message}\" was not produced"))
        });
    unexpected.chain(missing).map(|(place, text)| Diagnostic::error(place.clone(), text)).collect()
}

fn read_expectations(text: &str) -> Vec<Expectation> {
    let comment = |line| str::contains(line, "expected-").then(|| COMMENT.captures(line))?;
    let comments: Vec<Option<Captures>> = text.lines().map(comment).collect();
    let is_code = |&index: &usize| comments[index].is_none();
    let read = |(index, comment): (usize, &Option<Captures>)| {
        let comment = comment.as_ref()?;
        let target = match comment.name("place").map_or("0", |place| place.as_str()) {
            "above" => (0..index).rfind(is_code).map(|index| index as i64),
            "below" => (index..comments.len()).find(is_code).map(|index| index as i64),
            offset => offset.parse::<i32>().ok().map(|offset| index as i64 + i64::from(offset)),
        };
        Some(Expectation {
            location: Location { line: index as u32 + 1, column: 1, ..Location::default() },
            line: target.map(|index| index + 1),
            severity: comment["severity"].to_string(),
            message: comment["message"].to_string(),
            pattern: pattern(&comment["message"], comment.name("regex").is_some()),
        })
    };
    comments.iter().enumerate().filter_map(read).collect()
}

/// With `-re`, the parts of a message between `{{` and `}}` are regular expressions.
fn pattern(mut message: &str, has_regexes: bool) -> Option<Regex> {
    let mut pattern = String::new();
    while let Some((literal, rest)) = message.split_once("{{").filter(|_| has_regexes) {
        let regex;
        (regex, message) = rest.split_once("}}")?;
        pattern += &format!("{}(?:{regex})", regex::escape(literal));
    }
    Regex::new(&(pattern + &regex::escape(message))).ok()
}

impl Expectation {
    fn is_met_by(&self, found: &Diagnostic) -> bool {
        self.severity == found.severity.to_string()
            && self.line.is_none_or(|line| line == i64::from(found.location.line))
            && self.pattern.as_ref().is_some_and(|pattern| pattern.is_match(&found.message))
    }
}
