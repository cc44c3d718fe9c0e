//! Decides whether an action may run: its risk, a person's approval, and a handle that has gone stale.

use owlet_tools::prelude::*;

use super::{Halt, Stop, Task};
use crate::{
    action::Action,
    risk::{Assessment, Risk},
    view::View,
};

impl Task<'_> {
    pub(super) async fn assess(&self, action: &Action) -> Result<Assessment, Halt> {
        if let Action::Dialog { accept, .. } = action {
            let open = self.dialog().ok_or_else(|| Halt::Mistake("no dialog is open".into()))?;
            let risk = if *accept { Risk::Review } else { Risk::Safe };
            let target = owlmark::quote(&open.message);
            let reason = "it confirms the page's question".to_owned();
            return Ok(Assessment {
                risk,
                reason,
                target,
                fingerprint: open.id,
                ..Assessment::default()
            });
        }
        let mut action = action.clone();
        if let Action::Type { text, value_id: Some(id), .. } = &mut action {
            // A line break in a secret presses Enter too.
            *text = self.secret(id)?.text.matches(['\n', '\r']).collect();
        }
        let assessed = self
            .unless_stopped(self.step("browser_assess_risk", json!({ "action": action })))
            .await??;
        Ok(serde_json::from_value(assessed).map_err(|_| ToolError::Bug)?)
    }

    /// Returns once the action may run as it is assessed now.
    pub(super) async fn get_clearance(
        &self,
        action: &Action,
        mut assessed: Assessment,
    ) -> Result<Assessment, Halt> {
        loop {
            let Assessment { risk, reason, target, .. } = &assessed;
            match risk {
                Risk::Blocked => {
                    return Err(
                        Stop::new("blocked", format!("{target} was not opened: {reason}")).into()
                    );
                }
                Risk::Review if self.needs_approval => {}
                _ => return Ok(assessed),
            }
            let url = self.call.lease()?.context.url();
            let mut pending = json!({ "action": action, "target": target, "reason": reason, "risk": risk, "url": url });
            self.vault.mask_all(&mut pending);
            pending["id"] = owlet_store::new_id("action").into();
            let verdict = self.tenure.ask(pending.clone());
            self.call.report("needs_approval", pending);
            let is_approved = self.unless_stopped(verdict).await? == Ok(true);
            self.call.lease()?.feed.post("verdict", is_approved.into());
            if !is_approved {
                return Err(
                    Stop::new("denied", format!("acting on {target} was not approved")).into()
                );
            }
            // What was approved may have changed while the person thought.
            let now = self.assess(action).await.map_err(|halt| match halt {
                Halt::Stale(why) => Halt::Mistake(why),
                other => other,
            })?;
            if now == assessed {
                return Ok(now);
            }
            if now.risk == Risk::Safe {
                return Err(Halt::Mistake(format!(
                    "what was approved is now {}; decide again",
                    now.target
                )));
            }
            assessed = now;
        }
    }

    /// The same action on the control that has taken its target's place, if that is beyond doubt.
    pub(super) async fn aim_again(
        &self,
        action: &Action,
        before: &View,
    ) -> Result<Option<(Action, Assessment)>, Halt> {
        let meant = action
            .selector()
            .and_then(|handle| before.control(handle))
            .and_then(|it| before.only_like(it));
        let Some(meant) = meant else { return Ok(None) };
        let now = View::of(self.call, json!({ "detail": "full", "region": "html" })).await?;
        let Some(again) = now.only_like(meant).filter(|_| now.document == before.document) else {
            return Ok(None);
        };
        let action = action.aimed_at(&again.handle);
        let assessed = self.assess(&action).await?;
        Ok((assessed.risk == Risk::Safe).then_some((action, assessed)))
    }
}
