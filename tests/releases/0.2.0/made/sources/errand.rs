//! One errand in seven languages, which all leave the world in the same state.

use callboard::{ErrorCode, Ray, Result, Scenario, Value, World, json, log};

async fn errand(world: World) -> Result<Value> {
    world.spawn_actor("Cube", [400.0, 0.0, 50.0]).name("Crate").await?;
    let hero = world.spawn_actor("Character", [0.0, 0.0, 88.0]).name("Hero").await?.actor;
    let friend = world.spawn_actor("Character", [0.0, -300.0, 88.0]).name("Friend").await?.actor;

    let hits = world.line_trace([Ray::new([50.0, 0.0, 60.0], [800.0, 0.0, 60.0])]).await?.hits;
    let goal = match &hits[0] {
        Some(hit) => [hit.distance, 200.0, 88.0],
        None => [800.0, 0.0, 88.0],
    };
    let walk = hero.move_towards(goal).begin();
    friend.move_towards([600.0, -300.0, 88.0]).speed(450.0).await?;
    let reached = walk.await?.reached;

    match world.destroy_actor("Ghost").await {
        Err(error) if error.code == ErrorCode::NotFound => {
            world.spawn_actor("Cube", [0.0, 600.0, 50.0]).name("Gravestone").await?;
        }
        other => other?,
    }
    log!("the errand is done");
    Ok(json!({ "reached": reached }))
}

callboard::export!(Scenario::new().main(errand));
