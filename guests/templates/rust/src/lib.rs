// A wait or a command that lacks its `.await` would do nothing, and a test could pass for that.
#![deny(unused_must_use)]

use callboard::{MoveOutcome, Result, Scenario, World, ensure, log};

/// Spawns a character and walks it forward.
async fn walk(world: World, distance: f64) -> Result<MoveOutcome> {
    let hero = world.spawn_actor("Character", [0.0, 0.0, 88.0]).await?.actor;
    hero.move_towards([distance, 0.0, 88.0]).await
}

async fn main(world: World) -> Result<MoveOutcome> {
    let outcome = walk(world, 500.0).await?;
    log!("arrived after {} frames", world.frames());
    Ok(outcome)
}

async fn walks_to_its_target(world: World) -> Result {
    let outcome = walk(world, 300.0).await?;
    ensure!(outcome.location.distance([300.0, 0.0, 88.0]) < 10.0);
    Ok(())
}

callboard::export!(Scenario::new().main(main).test("a character walks to its target", walks_to_its_target));
