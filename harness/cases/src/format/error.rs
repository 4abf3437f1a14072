//! A mistake in a case file, shown under its line.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(String);

/// A message and the bytes of the source that it is about.
pub(super) struct Problem {
    pub span: Range<usize>,
    pub message: String,
}

pub(super) type Parsed<T> = Result<T, Problem>;

impl Problem {
    pub fn at<T>(node: &impl hcl_edit::Span, message: impl Into<String>) -> Parsed<T> {
        Err(Problem { span: node.span().unwrap_or_default(), message: message.into() })
    }

    pub fn shown_in(self, source: &str, path: &str) -> ParseError {
        const CONTEXT_BYTES: usize = 400;
        let boundary = |offset: usize| (0..=offset.min(source.len())).rfind(|at| source.is_char_boundary(*at));
        let start = boundary(self.span.start).unwrap_or(0);
        let line_start = source[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_number = source[..start].matches('\n').count() + 1;
        if start - line_start > CONTEXT_BYTES {
            return ParseError(format!("{}\n --> {path}:{line_number}", self.message));
        }
        let rest = &source[line_start..boundary(start + CONTEXT_BYTES).unwrap_or(start)];
        let line = rest.split('\n').next().unwrap_or_default();
        let end = boundary(self.span.end).unwrap_or(start).clamp(start, line_start + line.len());
        let snippet = Snippet::source(line)
            .path(path)
            .line_start(line_number)
            .annotation(AnnotationKind::Primary.span(start - line_start..end - line_start));
        let report = [Level::ERROR.no_name().primary_title(&self.message).element(snippet)];
        ParseError(Renderer::plain().render(&report))
    }
}
