//! Finds the names in each kind of statement.

use std::sync::Arc;

use super::{Symbol, Walk};
use crate::schema::options::{self, KEYSPACE_OPTIONS, SAI_OPTIONS, Settings, TABLE_OPTIONS, Value};
use crate::schema::{Key, Namespace, settings};
use crate::syntax::QualifiedName;
use crate::syntax::ast::*;

impl Walk<'_> {
    pub(super) fn statement(&mut self, statement: &Statement) {
        use StatementKind::*;
        if let Some(table) = statement.table() {
            self.enter(Namespace::Table, table);
        }
        statement.where_clause().into_iter().for_each(|clause| self.relations(&clause.items));
        match &statement.kind {
            Select(select) => self.select(select),
            Insert(insert) => self.insert(insert),
            Update(update) => {
                for assignment in &update.assignments {
                    let receiver = self.subject(&assignment.subject);
                    self.columns(assignment.operand.as_deref());
                    self.term(&assignment.value, receiver.as_ref());
                }
                self.condition(update.condition.as_ref());
            }
            Delete(delete) => {
                delete.targets.iter().for_each(|(subject, _)| drop(self.subject(subject)));
                self.condition(delete.condition.as_ref());
            }
            Batch(batch) => batch.members.iter().for_each(|member| self.statement(member)),
            Use(keyspace) => self.keyspace(keyspace),
            CreateKeyspace(keyspace) | AlterKeyspace(keyspace) => {
                self.keyspace(&keyspace.name);
                self.properties(&keyspace.properties, KEYSPACE_OPTIONS);
            }
            CreateTable(create) => {
                self.enter(Namespace::Table, &create.name);
                self.column_definitions(&create.columns);
                create.primary_keys.iter().for_each(|key| self.primary_key(key));
                self.table_options(&create.options);
            }
            AlterTable(alter) => self.alter_table(alter),
            CreateType(create) => {
                self.enter(Namespace::Type, &create.name);
                self.column_definitions(&create.fields);
            }
            AlterType(alter) => self.alter_type(alter),
            CreateIndex(create) => self.create_index(create),
            CreateView(create) => self.create_view(create),
            AlterView(alter) => {
                self.enter(Namespace::Table, &alter.name);
                self.table_options(&alter.options);
            }
            CreateFunction(create) => {
                self.enter(Namespace::Function, &create.name);
                let parameters = create.parameters.iter().map(|parameter| &parameter.data_type);
                parameters.chain([&create.returns]).for_each(|it| self.data_type(it));
            }
            CreateAggregate(create) => self.create_aggregate(create),
            CreateTrigger(create) => self.enter(Namespace::Table, &create.table),
            Drop(drop) => {
                self.enter_at(self.catalog.dropped(drop), &drop.name);
                drop.signature.iter().flatten().for_each(|it| self.data_type(it));
            }
            Shell(ShellCommand::Copy { columns, .. }) => self.columns(columns),
            Truncate(_) | Shell(_) | Other => {}
        }
    }

    fn enter(&mut self, namespace: Namespace, name: &QualifiedName) {
        self.enter_at(self.catalog.key(namespace, name), name);
    }

    fn enter_at(&mut self, key: Key, name: &QualifiedName) {
        self.object(key.clone(), name);
        self.table = self.catalog.table_at(&key).ok();
        self.owner = Some(Arc::new(self.table.as_ref().map_or(key, |table| table.key.clone())));
    }

    fn select(&mut self, select: &Select) {
        self.terms(select.selectors.iter().map(|selector| &selector.term));
        self.terms(select.group_by.iter().flat_map(|clause| &clause.items));
        for ordering in select.order_by.iter().flat_map(|clause| &clause.items) {
            self.column(&ordering.column);
            self.terms(&ordering.nearest_to);
        }
    }

    fn insert(&mut self, insert: &Insert) {
        let Row::Values { columns, values } = &insert.row else { return };
        let receivers: Vec<_> = columns.items.iter().map(|column| self.column(column)).collect();
        for (place, value) in values.items.iter().enumerate() {
            self.term(value, receivers.get(place).and_then(Option::as_ref));
        }
    }

    fn condition(&mut self, condition: Option<&Condition>) {
        if let Some(Condition { kind: ConditionKind::Columns(relations), .. }) = condition {
            self.relations(relations);
        }
    }

    fn alter_table(&mut self, alter: &AlterTable) {
        self.enter(Namespace::Table, &alter.name);
        match &alter.change {
            TableChange::Add(columns) => self.column_definitions(columns),
            TableChange::Drop(columns) => self.columns(columns),
            TableChange::Rename(pairs) => self.columns(pairs.iter().flat_map(|(a, b)| [a, b])),
            TableChange::Retype(column, data_type) => {
                self.column(column);
                self.data_type(data_type);
            }
            TableChange::Mask(column, mask) => {
                self.column(column);
                self.mask(mask.as_ref());
            }
            TableChange::Options(options) => self.table_options(options),
            TableChange::DropCompactStorage => {}
        }
    }

    fn alter_type(&mut self, alter: &AlterType) {
        self.enter(Namespace::Type, &alter.name);
        match &alter.change {
            TypeChange::Add(field) => self.column_definitions(std::slice::from_ref(field)),
            TypeChange::Rename(pairs) => self.columns(pairs.iter().flat_map(|(a, b)| [a, b])),
            TypeChange::Retype(field, data_type) => {
                self.column(field);
                self.data_type(data_type);
            }
        }
    }

    fn create_index(&mut self, create: &CreateIndex) {
        let table = self.catalog.indexed_table(create);
        if let Some(name) = &create.name {
            self.object(table.sibling(Namespace::Index, &name.name.name), name);
        }
        self.enter_at(table, &create.table);
        self.columns(create.local_key.iter().chain(create.targets.iter().map(|it| &it.column)));
        for property in &create.properties {
            self.entries(&property.value, Value::Map(SAI_OPTIONS));
        }
    }

    /// What a view selects belongs to its base, and its key to itself.
    fn create_view(&mut self, create: &CreateView) {
        let view = self.catalog.key(Namespace::Table, &create.name);
        let base = Key::written(Namespace::Table, &create.base, view.keyspace.as_ref());
        self.enter_at(base, &create.base);
        self.terms(create.selectors.iter().map(|selector| &selector.term));
        create.where_clause.iter().for_each(|clause| self.relations(&clause.items));
        self.enter_at(view, &create.name);
        create.primary_key.iter().for_each(|key| self.primary_key(key));
        self.table_options(&create.options);
    }

    fn create_aggregate(&mut self, create: &CreateAggregate) {
        self.enter(Namespace::Function, &create.name);
        create.parameters.iter().chain([&create.state_type]).for_each(|it| self.data_type(it));
        for name in create.final_function.iter().chain([&create.state_function]) {
            self.sibling(
                Namespace::Function,
                &QualifiedName { keyspace: None, name: name.clone() },
            );
        }
        let state = self.written_type(&create.state_type);
        create.initial_state.iter().for_each(|term| drop(self.term(term, Some(&state))));
    }

    fn column_definitions(&mut self, columns: &[ColumnDefinition]) {
        for column in columns {
            self.column(&column.name);
            self.data_type(&column.data_type);
            self.mask(column.mask.as_deref());
        }
    }

    fn mask(&mut self, mask: Option<&Mask>) {
        if let Some(function) = mask.and_then(|mask| mask.function.as_ref()) {
            self.sibling(Namespace::Function, function);
        }
    }

    fn primary_key(&mut self, key: &PrimaryKey) {
        self.columns(key.partition.iter().chain(&key.clustering));
    }

    fn table_options(&mut self, options: &TableOptions) {
        let orderings = options.clustering_order.iter().flat_map(|clause| &clause.items);
        self.columns(orderings.map(|ordering| &ordering.column));
        self.properties(&options.properties, TABLE_OPTIONS);
    }

    fn properties(&mut self, properties: &[Property], known: Settings) {
        for Property { name, value } in properties {
            let Some(setting) = options::find(known, name.name.as_str()) else { continue };
            self.add(name.span, Symbol::Setting { name: setting.name, summary: setting.summary });
            self.entries(value, setting.value);
        }
    }

    fn entries(&mut self, map: &Term, kind: Value) {
        let entries = settings::entries(map).unwrap_or_default();
        let known = match kind {
            Value::Map(known) => Some(known),
            Value::ClassMap(classes) => classes.written(entries).and_then(|written| {
                let class = classes.find(settings::text(written)?)?;
                self.add(
                    written.span,
                    Symbol::Setting { name: class.name, summary: class.summary },
                );
                class.settings
            }),
            _ => None,
        };
        for (key, _) in entries {
            if let Some(setting) = settings::text(key).and_then(|key| options::find(known?, key)) {
                self.add(
                    key.span,
                    Symbol::Setting { name: setting.name, summary: setting.summary },
                );
            }
        }
    }
}
