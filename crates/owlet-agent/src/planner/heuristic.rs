//! Follows a goal that spells out its steps, with no model.

use std::collections::VecDeque;

use super::{
    Situation,
    instructions::{self, Instruction},
    naming::{Missing, control_named, means_first, means_result, telling_words, words},
};
use crate::{
    action::{Action, Decision, Reflection},
    model::HOW_TO_SET,
    secrets::{Secret, stand_in},
    view::{Control, View},
};

pub struct Heuristic {
    /// The error is the clause that it cannot follow.
    steps: Result<VecDeque<(Instruction, String)>, String>,
    value_ids: Vec<String>,
    /// The second half of an instruction.
    next: Option<Action>,
    searched: Option<String>,
    has_looked_further: bool,
    /// The last action was a click that should have done something.
    expects_effect: bool,
    done: Vec<String>,
}

fn value_named<'a>(ids: &'a [String], text: &str) -> Option<&'a String> {
    let forms = |id: &String| {
        [stand_in(id), format!("{{{{{id}}}}}"), format!("the {id}"), format!("my {id}"), id.clone()]
    };
    ids.iter().find(|id| forms(id).iter().any(|it| it.eq_ignore_ascii_case(text)))
}

impl Heuristic {
    pub fn new(goal: &str, secrets: &[Secret]) -> Self {
        let value_ids: Vec<_> = secrets.iter().map(|it| it.id.clone()).collect();
        // "The value of Colour" describes a text, and is not one.
        let describes = |text: &str| {
            let is_quoted =
                ['"', '“', '\''].iter().any(|mark| goal.contains(&format!("{mark}{text}")));
            !is_quoted
                && value_named(&value_ids, text).is_none()
                && ["the ", "my ", "your "].iter().any(|it| text.starts_with(it))
        };
        let steps = instructions::read(goal).and_then(|steps| {
            let vague = steps
                .iter()
                .find(|it| matches!(&it.0, Instruction::Type { text, .. } if describes(text)));
            vague.map(|it| it.1.clone()).map_or(Ok(steps.into()), Err)
        });
        Self {
            steps,
            value_ids,
            next: None,
            searched: None,
            has_looked_further: false,
            expects_effect: false,
            done: Vec::new(),
        }
    }

    pub(super) fn decide(&mut self, now: &Situation) -> Decision {
        let next_goal = self.steps.iter().flatten().next().map_or_default(|it| it.1.clone());
        let action = loop {
            match self.next_action(now) {
                Ok(Some(action)) => break action,
                Ok(None) => {}
                Err(reason) => break Action::GiveUp { reason },
            }
        };
        Decision { reflection: Reflection { next_goal, ..Reflection::default() }, action }
    }

    /// None if the next instruction needed no action. The error is why it gives up.
    fn next_action(&mut self, now: &Situation) -> Result<Option<Action>, String> {
        let unread = |clause| {
            format!(
                "with no model, only explicit steps can be followed, and {} is not one; {HOW_TO_SET}",
                owlmark::quote(clause)
            )
        };
        let step = self.steps.as_ref().map_err(|clause| unread(clause))?.front().cloned();
        let is_ignored = std::mem::take(&mut self.expects_effect) && !now.had_effect;
        if let Some(error) =
            now.last_error.as_deref().or(is_ignored.then_some("the page did not react"))
        {
            return Err(format!(
                "{} failed: {error}",
                owlmark::quote(self.done.last().map_or("the first look", String::as_str))
            ));
        }
        if let Some(question) =
            now.dialog.as_ref().filter(|_| !matches!(step, Some((Instruction::Answer(_), _))))
        {
            return Err(format!(
                "the page asked {}; add \"then accept\" if it should be accepted",
                owlmark::quote(question)
            ));
        }
        if let Some(action) = self.next.take() {
            return Ok(Some(action));
        }
        let Some((instruction, clause)) = step else {
            let answer = format!("Done: {}", self.done.join("; ")).into();
            return Ok(Some(Action::Done { answer }));
        };
        let view = now.read.as_ref().filter(|_| self.has_looked_further).unwrap_or(&now.view);
        let action = match self.action_for(&instruction, view, now.dialog.is_some()) {
            Ok(action) => action,
            Err(Missing::NotFound(name))
                if !std::mem::replace(&mut self.has_looked_further, true) =>
            {
                let rest = telling_words(&name).join(" ");
                return Ok(Some(Action::Find { text: if rest.is_empty() { name } else { rest } }));
            }
            Err(Missing::NotFound(name)) => {
                return Err(format!(
                    "{clause:?} failed: nothing is named {}; use the page's own words, or {HOW_TO_SET}",
                    owlmark::quote(&name)
                ));
            }
            Err(Missing::Unclear(choices)) => {
                return Err(format!(
                    "{clause:?} failed: it fits {choices}; be more exact, or {HOW_TO_SET}"
                ));
            }
        };
        self.steps.iter_mut().for_each(|steps| drop(steps.pop_front()));
        self.done.push(clause);
        self.expects_effect = matches!(&action, Some(Action::Click { selector }) if !selector.starts_with(['x', 's']));
        self.has_looked_further = false;
        Ok(action)
    }

    /// None if things are already as the instruction wants them.
    fn action_for(
        &mut self,
        instruction: &Instruction,
        view: &View,
        has_dialog: bool,
    ) -> Result<Option<Action>, Missing> {
        let click = |control: &Control| Action::Click { selector: control.handle.clone() };
        let enter = Action::Press { key: "Enter".into(), selector: None };
        let is_list = |it: &Control| it.handle.starts_with('s') || it.role == "combobox";
        Ok(Some(match instruction {
            Instruction::Go(url) => Action::Navigate { url: url.clone() },
            Instruction::Back => Action::Back,
            Instruction::Press(key) => Action::Press { key: key.clone(), selector: None },
            Instruction::Scroll(delta_y) => Action::Scroll { delta_y: *delta_y, selector: None },
            Instruction::Wait(ms) => Action::Wait { ms: *ms },
            Instruction::Answer(accept) if has_dialog => {
                Action::Dialog { accept: *accept, text: None }
            }
            Instruction::Answer(accept) => {
                click(self.named(view, if *accept { "confirm" } else { "cancel" }, |_| true)?)
            }
            Instruction::Submit => {
                self.named(view, "submit", |it| it.role == "button").map_or(enter, click)
            }
            Instruction::Type { text, field } => {
                let field = field.as_deref().unwrap_or("field");
                match self.named(view, field, Control::takes_text) {
                    Err(Missing::NotFound(_)) => Action::Select {
                        selector: self.named(view, field, is_list)?.handle.clone(),
                        value: text.clone(),
                    },
                    field => self.typing(text, field?),
                }
            }
            Instruction::Search(text) => {
                let is_for_search = |it: &Control| {
                    it.role == "searchbox"
                        || ["search", "find", "filter"]
                            .iter()
                            .any(|word| it.name.to_lowercase().contains(word))
                };
                let field = view.controls.iter().find(|it| it.takes_text() && is_for_search(it));
                let field =
                    field.map_or_else(|| self.named(view, "field", Control::takes_text), Ok)?;
                let is_beside = |it: &&Control| {
                    it.role == "button"
                        && it.line.abs_diff(field.line) <= 1
                        && matches!(words(&it.name).concat().as_str(), "search" | "find" | "go")
                };
                self.next = Some(view.controls.iter().find(is_beside).map_or(enter, click));
                self.searched = Some(text.to_lowercase());
                self.typing(text, field)
            }
            Instruction::Select { option, list } => {
                let offers = |it: &Control| {
                    is_list(it) && it.options().iter().any(|it| it.eq_ignore_ascii_case(option))
                };
                let select = |it: &Control| Action::Select {
                    selector: it.handle.clone(),
                    value: option.clone(),
                };
                let found = list.as_ref().map_or(Err(Missing::NotFound(option.clone())), |list| {
                    self.named(view, list, is_list)
                });
                match found.or_else(|_| {
                    self.named(view, "list", |it| {
                        offers(it) && (list.is_none() || it.name.is_empty())
                    })
                }) {
                    Ok(list) => select(list),
                    Err(_) => {
                        let choice = self.named(view, option, |it| {
                            list.is_none() || it.handle.starts_with('c') || it.role == "option"
                        })?;
                        return Ok((!choice.is("checked")).then(|| click(choice)));
                    }
                }
            }
            Instruction::Tick { name, is_on } => {
                let toggle = self.named(view, name, |it| it.handle.starts_with('c'))?;
                return Ok((toggle.is("checked") != *is_on).then(|| click(toggle)));
            }
            Instruction::Click(name) => match (self.clickable(view, name), &self.searched) {
                // "Open profile", after a search, may mean the result itself.
                (Err(Missing::NotFound(_)), Some(searched)) if means_result(name) => {
                    let asked = if means_first(name) {
                        format!("first {searched}")
                    } else {
                        searched.clone()
                    };
                    click(self.named(view, &asked, |it| !it.takes_text())?)
                }
                (found, _) => click(found?),
            },
        }))
    }

    /// A field often shares its name with the button beside it.
    fn clickable<'a>(&self, view: &'a View, name: &str) -> Result<&'a Control, Missing> {
        self.named(view, name, |_| true).or_else(|missing| match missing {
            Missing::Unclear(_) => {
                self.named(view, name, |it| !it.takes_text()).map_err(|_| missing)
            }
            Missing::NotFound(_) => Err(missing),
        })
    }

    fn typing(&self, text: &str, field: &Control) -> Action {
        let value_id = value_named(&self.value_ids, text).cloned();
        let text = if value_id.is_some() { String::new() } else { text.to_owned() };
        Action::Type { selector: field.handle.clone(), text, value_id, clear_first: true }
    }

    fn named<'a>(
        &self,
        view: &'a View,
        name: &str,
        may_be: impl Fn(&Control) -> bool,
    ) -> Result<&'a Control, Missing> {
        control_named(view, name, self.searched.as_deref(), may_be)
    }
}
