//! Writes many expressions into one configuration, and remembers the lines of each.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use planproof_expressions::{Place, Query};
use planproof_releases::Release;

pub(super) struct Configuration {
    /// Starts the name of every block. It is random, so that no expression can refer to its neighbours.
    pub prefix: String,
    pub blocks: Vec<Block>,
}

/// One resource, in a file of its own: a binary reads the whole file again for each error that it reports.
pub(super) struct Block {
    pub name: String,
    pub place: Place,
    pub text: String,
    pub members: Vec<Member>,
}

pub(super) struct Member {
    /// The position of its query in the batch.
    pub position: usize,
    pub lines: RangeInclusive<usize>,
}

/// The kind of block that takes the expressions. Both are built in, so nothing has to be installed.
#[derive(Clone, Copy)]
pub(super) struct Host {
    pub header: &'static str,
    pub settings: &'static str,
    /// The argument that takes a value of any type.
    pub argument: &'static str,
}

impl Host {
    pub const RESOURCE: Host = Host { header: r#"resource "terraform_data""#, settings: "", argument: "input" };

    /// Its workspace is unknown, so it is never read, and the plan holds its arguments as it does a resource's.
    const DATA_SOURCE: Host = Host {
        header: r#"data "terraform_remote_state""#,
        settings: "  backend   = \"local\"\n  workspace = timestamp()\n",
        argument: "defaults",
    };

    pub fn of(release: &Release) -> Host {
        if release.has_terraform_data() { Host::RESOURCE } else { Host::DATA_SOURCE }
    }
}

impl Configuration {
    /// Up to `per_block` values share a block. A `count` or a `for_each` always has its own.
    pub fn of(queries: &[&Query], host: Host, per_block: usize) -> Configuration {
        let prefix = format!("batch_{:016x}_", RandomState::new().hash_one(queries.len()));
        let (values, others): (Vec<usize>, Vec<usize>) =
            (0..queries.len()).partition(|&position| queries[position].place == Place::Value);
        let groups = values.chunks(per_block).chain(others.chunks(1)).enumerate();
        let blocks = groups.map(|(number, group)| Block::of(format!("{prefix}{number}"), host, queries, group));
        Configuration { blocks: blocks.collect(), prefix }
    }

    /// The first block that `text` names, such as an address, a file name or a message.
    pub fn block_named_in(&self, text: &str) -> Option<&Block> {
        let (_, after) = text.split_once(&self.prefix)?;
        let number = after.split(|character: char| !character.is_ascii_digit()).next()?;
        self.blocks.get(number.parse::<usize>().ok()?)
    }
}

impl Block {
    fn of(name: String, host: Host, queries: &[&Query], positions: &[usize]) -> Block {
        let place = queries[positions[0]].place;
        let mut text = format!("{} \"{name}\" {{\n{}", host.header, host.settings);
        if place == Place::Value {
            text += &format!("  {} = {{\n", host.argument);
        }
        let mut members = Vec::new();
        let mut line = text.lines().count() + 1;
        for &position in positions {
            let key = if place == Place::Value { member_key(position) } else { place.name().to_owned() };
            // The line break lets a heredoc end before the parenthesis.
            let argument = format!("{key} = ({}\n)\n", queries[position].to_hcl());
            let next_line = line + argument.lines().count();
            members.push(Member { position, lines: line..=next_line - 1 });
            text += &argument;
            line = next_line;
        }
        text += if place == Place::Value { "  }\n}\n" } else { "}\n" };
        Block { name, place, text, members }
    }
}

pub(super) fn member_key(position: usize) -> String {
    format!("e{position}")
}
