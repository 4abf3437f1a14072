//! The provider's replies for a batch of cases: one resource type for each.

use std::collections::HashMap;
use std::sync::Arc;

use planproof_cases::{Case, PROVIDER, Resource, Value, complete};
use planproof_plan as plan;
use tonic::Status;

use super::wire::{encoded, is_null, selectors};
use crate::provider::protocol::*;
use crate::provider::{Answers, Call, Reply, schema, unary};

pub struct Script {
    schemas: SchemasReply,
    by_type: HashMap<String, Replies>,
}

struct Replies {
    upgrade: WrappedValue,
    read: WrappedValue,
    import: ImportReply,
    /// For a resource that exists.
    plan_change: PlanReply,
    /// For a resource that does not exist yet. A replacement is planned as a change first, and then as this.
    plan_creation: PlanReply,
}

impl Script {
    pub fn of(cases: &[&Case]) -> Arc<Script> {
        let resources = || cases.iter().filter_map(|case| Some((case.id(), case.resource()?)));
        let schemas = SchemasReply {
            provider: Some(schema(&plan::Block::default())),
            resources: resources().map(|(id, resource)| (id, schema(&resource.schema.to_block(true)))).collect(),
            capabilities: Some(Capabilities { schema_is_optional: true, moves_state: false }),
            ..SchemasReply::default()
        };
        let by_type = resources().map(|(id, resource)| (id.clone(), replies(id, resource))).collect();
        Arc::new(Script { schemas, by_type })
    }

    fn replies(&self, type_name: &str) -> Result<&Replies, Status> {
        self.by_type.get(type_name).ok_or_else(|| Status::not_found("no such case"))
    }

    fn look_up<Out: prost::Message + Clone + 'static>(
        self: Arc<Self>,
        call: Call,
        pick: fn(&Replies) -> &Out,
    ) -> Reply {
        unary(call, move |asked: ResourceRequest| self.replies(&asked.type_name).map(pick).cloned())
    }
}

impl Answers for Script {
    const SOURCE: &str = PROVIDER;

    fn answer(self: Arc<Self>, method: &str, request: Call) -> Option<Reply> {
        Some(match method {
            "GetProviderSchema" => unary(request, move |_: Empty| Ok(self.schemas.clone())),
            "UpgradeResourceState" => self.look_up(request, |replies| &replies.upgrade),
            "ReadResource" => self.look_up(request, |replies| &replies.read),
            "ImportResourceState" => self.look_up(request, |replies| &replies.import),
            "PlanResourceChange" => unary(request, move |asked: PlanRequest| {
                let replies = self.replies(&asked.type_name)?;
                let is_new = asked.prior.is_none_or(|prior| is_null(&prior.msgpack));
                Ok(if is_new { &replies.plan_creation } else { &replies.plan_change }.clone())
            }),
            _ => return None,
        })
    }
}

fn replies(id: String, resource: &Resource) -> Replies {
    let schema = &resource.schema;
    let encoded = |value: &Value| Some(encoded(schema, &complete(schema, value)));
    let path = |path: &plan::Path| AttributePath {
        steps: selectors(schema, path).into_iter().map(|selector| PathStep { selector: Some(selector) }).collect(),
    };
    let plan = |planned: &Value| PlanReply {
        planned: encoded(planned),
        requires_replace: resource.replace.iter().map(path).collect(),
        legacy_type_system: true,
        ..PlanReply::default()
    };
    Replies {
        upgrade: WrappedValue { value: encoded(resource.stored()) },
        read: WrappedValue { value: encoded(&resource.before) },
        import: ImportReply {
            imported: vec![Imported { type_name: id, state: encoded(&resource.before), identity: None }],
        },
        plan_change: plan(&first_planned(resource)),
        plan_creation: plan(&resource.after),
    }
}

/// Terraform keeps a replace path whose value is unknown in the first plan, whatever the second plan says.
fn first_planned(resource: &Resource) -> Value {
    complete(&resource.schema, &resource.after).map_children(|step, value| {
        let is_forced = resource.replace_unchanged && resource.replace.iter().any(|path| path.first() == Some(step));
        Some(if is_forced { Value::UNKNOWN } else { value.clone() })
    })
}
