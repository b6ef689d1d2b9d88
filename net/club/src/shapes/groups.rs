use serde::Deserialize;

use crate::Card;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GroupRole {
    Creator,
    Admin,
    Member,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Group {
    pub id: i64,
    pub name: String,
    pub description: String,
    pub is_private: bool,
    pub code: String,
    /// The caller's.
    pub role: GroupRole,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct GroupPage {
    #[serde(flatten)]
    pub group: Group,
    pub members: Vec<GroupMember>,
    pub invited: Vec<Card>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct GroupMember {
    pub player: Card,
    pub role: GroupRole,
    pub joined_at: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct MyGroups {
    /// The one with the latest message first.
    pub groups: Vec<ListedGroup>,
    pub invitations: Vec<GroupInvitation>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct ListedGroup {
    #[serde(flatten)]
    pub group: Group,
    pub size: u8,
    pub last_message: Option<GroupMessage>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct GroupInvitation {
    pub group_id: i64,
    pub name: String,
    pub inviter: Card,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct GroupMessage {
    pub id: i64,
    pub group_id: i64,
    /// `text`, or what its author did, such as `joined`.
    pub kind: String,
    pub text: String,
    pub author: Card,
    /// The nickname of the one who was removed.
    pub subject: Option<String>,
    pub created_at: String,
    pub deleted: bool,
}
