//! The shape of a file: what it defines, what folds, and how a selection grows.

use crate::syntax::ast::{ColumnDefinition, Statement, StatementKind, TableChange, TypeChange};
use crate::syntax::{self, Ident, Span, TokenKind, has_line_break};
use crate::workspace::{File, Location, Snapshot, StatementView};

use super::mentions::member_at;

pub struct Definition {
    pub name: String,
    pub kind: DefinitionKind,
    pub detail: String,
    pub whole: Location,
    pub name_span: Span,
    pub parts: Vec<Definition>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DefinitionKind {
    Keyspace,
    Table,
    Type,
    Index,
    Function,
    Column,
}

/// What a file creates, and the columns and fields that it adds.
pub fn definitions(snapshot: &Snapshot, file: &File) -> Vec<Definition> {
    snapshot.definitions(file).filter_map(|view| definition(&view)).collect()
}

fn definition(view: &StatementView) -> Option<Definition> {
    use DefinitionKind as Kind;
    use StatementKind::*;
    let statement = view.statement()?;
    let (name, kind, detail, parts): (&Ident, _, _, &[ColumnDefinition]) = match &statement.kind {
        CreateKeyspace(create) => (&create.name, Kind::Keyspace, "keyspace", &[]),
        CreateTable(create) => (&create.name.name, Kind::Table, "table", &create.columns),
        CreateView(create) => (&create.name.name, Kind::Table, "view", &[]),
        CreateType(create) => (&create.name.name, Kind::Type, "type", &create.fields),
        CreateIndex(create) => (&create.name.as_ref()?.name, Kind::Index, "index", &[]),
        CreateFunction(create) => (&create.name.name, Kind::Function, "function", &[]),
        CreateAggregate(create) => (&create.name.name, Kind::Function, "aggregate", &[]),
        AlterTable(alter) => match &alter.change {
            TableChange::Add(columns) => (&alter.name.name, Kind::Table, "altered", columns),
            _ => return None,
        },
        AlterType(alter) => match &alter.change {
            TypeChange::Add(field) => {
                (&alter.name.name, Kind::Type, "altered", std::slice::from_ref(field))
            }
            _ => return None,
        },
        _ => return None,
    };
    let new = |name: &Ident, kind, detail: &str, whole: Span, parts| Definition {
        name: name.name.to_string(),
        kind,
        detail: detail.into(),
        whole: view.locate(whole.to(name.span)),
        name_span: view.locate(name.span).span,
        parts,
    };
    let part = |part: &ColumnDefinition| {
        new(&part.name, Kind::Column, part.data_type.span.of(view.text()), part.span, Vec::new())
    };
    Some(new(name, kind, detail, statement.span, parts.iter().map(part).collect()))
}

/// A run of lines, counted from 0.
pub struct Fold {
    pub first: usize,
    pub last: usize,
    pub is_comment: bool,
}

/// The statements and the runs of comments that take several lines.
pub fn folds(snapshot: &Snapshot, file: &File) -> Vec<Fold> {
    let mut folds: Vec<Fold> = Vec::new();
    for view in snapshot.statements(file).filter(|view| has_line_break(view.unparsed_text().trim()))
    {
        let line =
            |offset: u32| file.text.byte_to_line(view.locate(Span::at(offset)).span.start as usize);
        let leading = view
            .parsed()
            .comments
            .iter()
            .filter(|comment| !view.parsed().span.touches(comment.start));
        for (first, last) in leading.map(|comment| (line(comment.start), line(comment.end - 1))) {
            match folds.last_mut() {
                Some(run) if run.is_comment && run.last + 1 == first => run.last = last,
                _ => folds.push(Fold { first, last, is_comment: true }),
            }
        }
        let members = view.statement().map_or(&[][..], Statement::members);
        for span in members.iter().map(|member| member.span).chain([view.parsed().span]) {
            folds.push(Fold { first: line(span.start), last: line(span.end), is_comment: false });
        }
    }
    folds.sort_by_key(|fold| (fold.first, std::cmp::Reverse(fold.last)));
    folds.retain(|fold| fold.first < fold.last);
    folds.dedup_by_key(|fold| fold.first);
    folds
}

/// The spans around a cursor, each inside the next.
pub fn selections(snapshot: &Snapshot, file: &File, cursor: u32) -> Option<Vec<Span>> {
    let view = snapshot.statement_at(file, cursor)?;
    let offset = view.offset_of(cursor)?;
    let mut spans = vec![view.parsed().span];
    let mut open = Vec::new();
    for token in syntax::tokens(view.text()) {
        if token.span.touches(offset)
            && (token.kind.can_be_name()
                || token.kind.is_keyword()
                || token.kind.is_literal()
                || token.kind == TokenKind::BlockComment)
        {
            spans.push(token.span);
        }
        match token.kind.depth_change() {
            1 => open.push(token.span),
            -1 => spans.extend(
                open.pop()
                    .into_iter()
                    .flat_map(|open| [Span::new(open.end, token.span.start), open.to(token.span)]),
            ),
            _ => {}
        }
    }
    spans.extend(
        view.statement().map(|statement| parts(member_at(statement, offset))).unwrap_or_default(),
    );
    spans.retain(|span| span.touches(offset));
    spans.sort_by_key(|span| span.range().len());
    spans.dedup_by(|outer, inner| outer == inner || outer.to(*inner) != *outer);
    Some(spans.into_iter().map(|span| view.locate(span).span).collect())
}

fn parts(statement: &Statement) -> Vec<Span> {
    let mut spans = vec![statement.span];
    spans.extend(statement.table().map(|table| table.span()));
    if let Some(clause) = statement.where_clause() {
        spans.extend(clause.items.iter().map(|relation| relation.span).chain([clause.span]));
    }
    match &statement.kind {
        StatementKind::Select(select) => {
            spans.extend(
                select
                    .selectors
                    .iter()
                    .map(|selector| selector.term.span)
                    .chain([select.selectors_span]),
            );
            spans.extend(select.order_by.as_ref().map(|clause| clause.span));
        }
        StatementKind::Update(update) => {
            spans.extend(update.assignments.iter().map(|assignment| assignment.span))
        }
        StatementKind::CreateTable(create) => {
            spans.extend(
                create.columns.iter().flat_map(|column| [column.span, column.data_type.span]),
            );
            spans.extend(create.primary_keys.iter().map(|key| key.span));
        }
        _ => {}
    }
    spans
}
