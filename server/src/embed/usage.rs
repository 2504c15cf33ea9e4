//! What a program does with a string, which says whether it is a whole statement.

use super::Signs;

/// The sum of a string's uses, directly and through the name that holds it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Usage {
    /// It goes, as it is, to a call that runs or prepares a statement.
    pub sent: bool,
    /// That call is a method of something called a session.
    pub to_session: bool,
    /// That call is `client.execute`, as the driver for Node.js has it.
    pub(super) to_client: bool,
    /// It goes to such a call on some paths only.
    pub(super) sometimes_sent: bool,
    /// It goes to code that we know nothing of.
    pub(super) passed: bool,
    /// That code is named as if it ran its argument, as `runQuery` is.
    pub(super) seems_sent: bool,
    /// It is the start of a longer string, which is checked in its place.
    pub(super) opens: bool,
    /// It is the template of a format call.
    pub(super) is_template: bool,
    /// It is held by a builder, which whoever is given it may add to.
    pub(super) in_buffer: bool,
    /// It stands in an annotation, whose framework rewrites its bind markers.
    pub(super) in_annotation: bool,
    /// The import of its own file that the sending call's receiver comes from.
    pub(super) receiver: Option<u32>,
    /// It is added to or rewritten in a way that we cannot follow.
    pub(super) extended: bool,
    /// It is made by `+=`, so more may follow unless it is seen to be sent.
    pub(super) appended: bool,
    /// The variable that holds it is changed in place, so what is sent is something else.
    pub(super) mutated: bool,
    /// It is logged, thrown or compared.
    pub(super) shown: bool,
    /// The call puts its values into the text itself, and so takes `%s` and not `?`.
    pub(super) is_interpolated: bool,
    /// The databases that the names around it speak of.
    pub signs: Signs,
    /// How many expressions are made from it.
    pub(super) part_of: u32,
}

/// How much of a statement a string is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Extent {
    Whole,
    Opening,
}

impl Usage {
    pub(super) fn passed() -> Self {
        Self { passed: true, ..Self::default() }
    }

    pub(super) fn extended() -> Self {
        Self { extended: true, ..Self::default() }
    }

    pub(super) fn mutated() -> Self {
        Self { mutated: true, ..Self::extended() }
    }

    pub(super) fn shown() -> Self {
        Self { shown: true, ..Self::default() }
    }

    pub fn add(&mut self, other: Self) {
        self.sent |= other.sent;
        self.to_session |= other.to_session;
        self.to_client |= other.to_client;
        self.sometimes_sent |= other.sometimes_sent;
        self.passed |= other.passed;
        self.seems_sent |= other.seems_sent;
        self.opens |= other.opens;
        self.is_template |= other.is_template;
        self.in_buffer |= other.in_buffer;
        self.in_annotation |= other.in_annotation;
        self.receiver = self.receiver.or(other.receiver);
        self.extended |= other.extended;
        self.appended |= other.appended;
        self.mutated |= other.mutated;
        self.shown |= other.shown;
        self.is_interpolated |= other.is_interpolated;
        self.signs.add(other.signs);
        self.part_of = self.part_of.saturating_add(other.part_of);
    }

    /// The same use, of a name that may or may not hold the string by then.
    pub(super) fn uncertain(self) -> Self {
        Self {
            sent: false,
            sometimes_sent: self.sent,
            opens: false,
            extended: self.extended || self.opens,
            ..self
        }
    }

    /// What is left of a use for the operands of an expression that we cannot fold.
    pub(super) fn inherited(self) -> Self {
        Self { extended: self.extended, shown: self.shown, passed: !self.shown, ..Self::default() }
    }

    /// What the uses of a parameter mean for the argument.
    pub(super) fn of_argument(self) -> Self {
        let Self { to_session, to_client, is_interpolated, signs, receiver, .. } = self;
        if self.is_changed() || (self.opens && !self.is_template) {
            Self { signs, ..Self::mutated() }
        } else if self.is_sent() {
            Self {
                sent: true,
                to_session,
                to_client,
                is_interpolated,
                signs,
                receiver,
                ..Self::default()
            }
        } else {
            Self::default()
        }
    }

    pub(super) fn is_sent(self) -> bool {
        !self.is_changed() && (self.sent || (self.sometimes_sent && !self.opens && !self.extended))
    }

    /// Whether it ends up in code that may add to it, for all that can be seen.
    pub(super) fn is_out_of_sight(self) -> bool {
        // A builder may have held something before the statement's first word.
        (self.in_buffer && self.appended) || (self.passed && !self.seems_sent && !self.is_sent())
    }

    pub(super) fn is_changed(self) -> bool {
        self.mutated || (self.in_buffer && self.passed)
    }

    /// `None` for a string that is no statement of its own.
    pub(super) fn extent(self) -> Option<Extent> {
        let only_shown = self.shown && !self.sometimes_sent;
        if self.is_sent() {
            Some(Extent::Whole)
        } else if !self.passed && (self.opens || only_shown) {
            None
        } else if self.opens || self.extended || self.appended || self.is_changed() {
            Some(Extent::Opening)
        } else {
            Some(Extent::Whole)
        }
    }
}
