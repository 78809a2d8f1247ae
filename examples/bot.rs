//! The core of a chat bot. Each line of input is `USER: MESSAGE`, and an empty line stands for the timer that
//! checks the watches. Between messages, all that it knows of a user is JSON, as a database would hold it.
//!
//! `printf 'ann: remember I live in Oslo\nann: tell me before it rains\n\n' | cargo run --example bot`

use std::{collections::BTreeMap, error::Error, io};

use serde::{Deserialize, Serialize};
use weather_agent::{Keep, SavedConversation, Told, Watch, WeatherAgent};

#[derive(Serialize, Deserialize)]
struct User {
    conversation: SavedConversation,
    watches: Vec<(Watch, Told)>,
}

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let agent = WeatherAgent::from_env().await?;
    let mut database = BTreeMap::<String, String>::new();
    for line in io::stdin().lines() {
        if let Some((name, message)) = line?.split_once(':') {
            let mut user = match database.get(name) {
                Some(json) => serde_json::from_str(json)?,
                None => User { conversation: agent.conversation().save(), watches: Vec::new() },
            };
            println!("to {name}: {}", reply(&agent, &mut user, message).await);
            database.insert(name.to_owned(), serde_json::to_string(&user)?);
            continue;
        }
        for (name, json) in &mut database {
            let mut user = serde_json::from_str(json)?;
            check(&agent, name, &mut user).await;
            *json = serde_json::to_string(&user)?;
        }
    }
    Ok(())
}

async fn reply(agent: &WeatherAgent, user: &mut User, message: &str) -> String {
    let mut conversation = agent.restore(&user.conversation);
    let answer = conversation.ask(message).await;
    // Home and named places are saved with the conversation.
    user.conversation = conversation.save();
    match answer {
        Ok(answer) => match answer.keep {
            Some(Keep::Watch { watch, reading }) => {
                user.watches.push((watch, Told::default()));
                reading
            }
            _ => answer.to_string(),
        },
        Err(error) => error.to_string(),
    }
}

async fn check(agent: &WeatherAgent, name: &str, user: &mut User) {
    let conversation = agent.restore(&user.conversation);
    for (watch, told) in std::mem::take(&mut user.watches) {
        let check = conversation.check(&watch, &told).await;
        if let Some(news) = &check.news {
            println!("to {name}: {news}");
        }
        if let Some(since) = check.outage {
            println!("to {name}: \"{}\" has gone unchecked since {since}", watch.question);
        }
        if !check.is_over {
            user.watches.push((watch, check.told));
        }
    }
}
