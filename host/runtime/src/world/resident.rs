//! Scripts that stay in a world, and the commands that they add to it.
//!
//! Invariant: a new version takes over only once it has registered its commands, so a broken upload leaves
//! the old one serving. A script that dies fails its own callers and nothing else.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use callboard_api::{
    CommandInfo, CustomRequest, Error, ErrorCode, InstallScenarioRequest, InstalledScenario, Operation,
    TaskId, did_you_mean, excerpt, make, same_name,
};
use serde_json::{Value, json};

use super::grants::Grant;
use super::tasks::{Driver, Owner, Work};
use super::{Caller, Message, Routed, Sink, Timeouts, World};
use crate::scenario_store::Stored;
use crate::{Call, CommandResult, Entry, Program, Rights, RunSpec};
use callboard_engine_api::Happening;
use callboard_engine_api::host::{ScriptOrder, program_of};

const COMMANDS_PER_SCRIPT_MAX: usize = 256;
const COMMAND_NAME_BYTES_MAX: usize = 100;
const INSTALLED_MAX: usize = 256;
/// World time for a script's top level, which would otherwise keep the on-demand clock running for ever.
const INSTALL_TIMEOUT_SECONDS: f64 = 600.0;

#[derive(Default)]
pub(super) struct Residents {
    /// The scripts of levels and classes, by the engine's key.
    scenery: BTreeMap<u64, TaskId>,
    /// By their run's task.
    running: BTreeMap<TaskId, Resident>,
    /// By the scenario's name.
    installed: BTreeMap<String, Installed>,
}

#[derive(Default)]
struct Resident {
    role: Role,
    commands: Vec<CommandInfo>,
    /// The calls that it has not been given yet.
    calls: VecDeque<Call>,
    unanswered: BTreeSet<TaskId>,
}

#[derive(Default)]
enum Role {
    /// It is to serve under this name once it is ready. `request` waits for that.
    Installing {
        stored: Box<Stored>,
        name: String,
        params: Value,
        rights: Arc<Rights>,
        request: Option<TaskId>,
    },
    Serving,
    /// A newer version serves under this name, and this one ends with its last call.
    Retiring(String),
    /// It belongs to a level or a class, and offers no commands.
    #[default]
    Scenery,
}

struct Installed {
    stored: Stored,
    params: Value,
    /// Its installer's, less what those lacked who uploaded new versions since.
    rights: Arc<Rights>,
    commands: Vec<CommandInfo>,
    /// Its run, or why that ended.
    run: Result<TaskId, Error>,
}

impl Residents {
    /// The installed scripts, and those that are coming back after a restart, each with its params and rights.
    pub(super) fn to_install_again(&self) -> Vec<(Stored, Value, Arc<Rights>)> {
        let returning = self.running.values().filter_map(|resident| match &resident.role {
            Role::Installing { stored, name, params, rights, request: None }
                if !self.installed.contains_key(name) =>
            {
                Some((Stored::clone(stored), params.clone(), rights.clone()))
            }
            _ => None,
        });
        let installed =
            self.installed.values().map(|it| (it.stored.clone(), it.params.clone(), it.rights.clone()));
        installed.chain(returning).collect()
    }

    pub(super) fn commands(&self) -> impl Iterator<Item = CommandInfo> {
        self.installed.values().flat_map(|installed| installed.commands.iter().cloned())
    }

    /// What installs the same scripts in a copy of this world, with no more rights than who copies it.
    pub(super) fn copies(&self, copier: &Rights) -> Vec<Message> {
        let copy = |it: &Installed| {
            Message::Scenario(
                it.stored.clone(),
                Some((it.params.clone(), Arc::new(it.rights.shared_with(copier)))),
            )
        };
        self.installed.values().map(copy).collect()
    }

    fn find(&self, command: &str) -> Option<(&str, &Installed, &CommandInfo)> {
        self.installed.iter().find_map(|(name, installed)| {
            let info = installed.commands.iter().find(|info| same_name(&info.name, command))?;
            Some((name.as_str(), installed, info))
        })
    }

    /// The error for an unknown command that is close to an installed one.
    pub(super) fn near_miss(&self, command: &str) -> Option<Error> {
        let names =
            self.installed.values().flat_map(|installed| &installed.commands).map(|info| info.name.as_str());
        let hint = Some(did_you_mean(command, names)).filter(|hint| !hint.is_empty())?;
        Some(Error::unimplemented(format!("this world has no command `{}`{hint}", excerpt(command))))
    }

    pub(super) fn offers(&self, command: &str) -> bool {
        self.find(command).is_some()
    }
}

impl World {
    pub(super) fn install(
        &mut self,
        id: TaskId,
        caller: Caller,
        request: InstallScenarioRequest,
        timeouts: &mut Timeouts,
    ) -> Result<Routed, Error> {
        if self.residents.installed.len() >= INSTALLED_MAX
            && !self.residents.installed.contains_key(&request.name)
        {
            return Err(Error::resource_exhausted(format!(
                "a world has at most {INSTALLED_MAX} installed scripts"
            )));
        }
        timeouts.world_seconds.get_or_insert(INSTALL_TIMEOUT_SECONDS);
        self.with_scenario(id, request.name, timeouts, move |world, stored, _| {
            let params = request.params.unwrap_or(json!({}));
            let rights = world.rights(caller.grant).clone();
            Ok(Routed::Working(Work::Install(world.start_version(stored, params, rights, Some(id)))))
        })
    }

    pub(super) fn swap_installed(&mut self, stored: Stored) {
        if let Some(installed) = self.residents.installed.get(&stored.info.name)
            && stored.uploader.may_change(&self.name)
        {
            let rights = Arc::new(installed.rights.shared_with(&stored.uploader));
            self.start_version(stored, installed.params.clone(), rights, None);
        }
    }

    pub(super) fn start_version(
        &mut self,
        stored: Stored,
        params: Value,
        rights: Arc<Rights>,
        request: Option<TaskId>,
    ) -> TaskId {
        let name = stored.info.name.clone();
        self.abort_installing(
            &name,
            &Error::aborted(format!("a newer version of `{name}` is being installed")),
        );
        let mut spec = RunSpec::new(&name, stored.program.clone());
        spec.launch.params = params.clone();
        spec.launch.seed = self.seed;
        spec.rights = rights.clone();
        self.start_resident(
            spec,
            Role::Installing { stored: Box::new(stored), name, params, rights, request },
        )
    }

    fn abort_installing(&mut self, name: &str, reason: &Error) {
        let is_it =
            |resident: &Resident| matches!(&resident.role, Role::Installing { name: it, .. } if it == name);
        if let Some((&run, _)) = self.residents.running.iter().find(|(_, resident)| is_it(resident)) {
            self.abort(run, reason.clone());
        }
    }

    /// Starts or stops one script of a level or a class, unless a script is in the middle of its work.
    pub(super) fn follow_script_order(&mut self) -> bool {
        if self.context.script_orders.is_empty() || self.scripts.is_computing() {
            return false;
        }
        match self.context.script_orders.pop_front().expect("it is not empty") {
            ScriptOrder::Start { key, name, script, params, seed } => {
                match self.make_room(Owner::Nobody, 1) {
                    Ok(()) => {
                        let program = program_of::<Arc<dyn Program>>(&script)
                            .expect("only `script_compiler` makes one");
                        let mut spec = RunSpec::new(name, program.clone());
                        (spec.launch.params, spec.launch.seed) = (params, seed);
                        let run = self.start_resident(spec, Role::Scenery);
                        self.chain.note_start(run);
                        // The orders behind this one go first, and may stop it again.
                        self.scripts.occupant.take_if(|occupant| *occupant == run);
                        self.residents.scenery.insert(key, run);
                    }
                    Err(error) => {
                        self.report_script_failure(&format!("`{name}` cannot start: {}", error.message))
                    }
                }
            }
            ScriptOrder::Stop(key) => {
                if let Some(run) = self.residents.scenery.remove(&key) {
                    self.abort(run, Error::aborted("its actor or level has ended"));
                }
            }
        }
        true
    }

    fn report_script_failure(&mut self, message: &str) {
        tracing::warn!(world = self.name, "{message}");
        self.context.lend().emit(Happening::new("ScriptFailed", json!({ "message": message })));
        self.publish_happenings();
    }

    fn start_resident(&mut self, mut spec: RunSpec, role: Role) -> TaskId {
        let id = self.tasks.next_id();
        spec.launch.entry = Entry::Resident;
        self.residents.running.insert(id, Resident { role, ..Resident::default() });
        let caller = Caller { owner: Owner::Nobody, driver: Driver::Resident, grant: Grant::UNLIMITED };
        self.start_run(id, caller.driver, spec, &mut Timeouts::default());
        self.add_task(id, "InstallScenario".into(), caller, Sink::Resident, Timeouts::default(), Work::Run);
        id
    }

    pub(super) fn uninstall(&mut self, name: &str) -> Result<(), Error> {
        let Some(installed) = self.residents.installed.remove(name) else {
            let hint = did_you_mean(name, self.residents.installed.keys().map(String::as_str));
            return Err(Error::not_found(format!(
                "`{}` is not installed in this world{hint}",
                excerpt(name)
            )));
        };
        let reason = Error::aborted(format!("`{name}` was uninstalled"));
        self.abort_installing(name, &reason);
        let is_earlier = |resident: &Resident| matches!(&resident.role, Role::Retiring(it) if it == name);
        let earlier = self.residents.running.iter().filter(|(_, it)| is_earlier(it)).map(|(run, _)| *run);
        for run in earlier.chain(installed.run.ok()).collect::<Vec<_>>() {
            self.abort(run, reason.clone());
        }
        Ok(())
    }

    pub(crate) fn register_command(
        &mut self,
        run: TaskId,
        name: &str,
        description: &str,
        parameters: Option<Value>,
    ) -> Result<(), Error> {
        let owner = self.residents.find(name).map(|(owner, ..)| owner.to_owned());
        let (commands, scenario) = match self.residents.running.get_mut(&run) {
            Some(Resident { role: Role::Installing { name, .. }, commands, .. }) => (commands, name),
            Some(Resident { role: Role::Serving | Role::Retiring(_), .. }) => {
                return Err(Error::failed_precondition("commands are registered at a script's top level"));
            }
            // A file that offers commands can also be run or tested.
            _ => return Ok(()),
        };
        let is_well_formed = name.len() <= COMMAND_NAME_BYTES_MAX
            && name.starts_with(char::is_alphabetic)
            && name.chars().all(|letter| letter.is_alphanumeric() || "_-.".contains(letter));
        if !is_well_formed {
            return Err(Error::invalid_argument(format!(
                "`{}` cannot name a command: use up to {COMMAND_NAME_BYTES_MAX} letters and digits, a letter first",
                excerpt(name)
            )));
        }
        let taken = |by: &str| Err(Error::already_exists(format!("the command `{name}` is already {by}")));
        match owner {
            _ if Operation::find(name).is_some() || name.starts_with("script.") => return taken("built in"),
            _ if commands.iter().any(|info| same_name(&info.name, name)) => return taken("registered"),
            Some(owner) if owner != *scenario => return taken(&format!("offered by `{owner}`")),
            _ if commands.len() >= COMMANDS_PER_SCRIPT_MAX => {
                return Err(Error::resource_exhausted(format!(
                    "a script has at most {COMMANDS_PER_SCRIPT_MAX} commands"
                )));
            }
            _ => {}
        }
        commands.push(make!(CommandInfo {
            name: name.to_owned(),
            description: if description.is_empty() {
                format!("Added by `{scenario}`.")
            } else {
                description.to_owned()
            },
            parameters: parameters.unwrap_or(json!({ "type": "object" })),
            result: json!({}),
            multi_frame: true,
        }));
        Ok(())
    }

    pub(crate) fn resident_ready(&mut self, run: TaskId) {
        let Some(resident) = self.residents.running.get_mut(&run) else { return };
        let Role::Installing { stored, name, params, rights, request } = &mut resident.role else { return };
        let stored = Stored::clone(stored);
        let (name, params, rights, request) = (std::mem::take(name), params.take(), rights.clone(), *request);
        resident.role = Role::Serving;
        let commands = std::mem::take(&mut resident.commands);
        let names = commands.iter().map(|info| info.name.clone()).collect();
        let earlier = self
            .residents
            .installed
            .insert(name.clone(), Installed { stored, params, rights, commands, run: Ok(run) });
        if let Some(Installed { run: Ok(earlier), .. }) = earlier {
            self.residents.running.entry(earlier).and_modify(|resident| resident.role = Role::Retiring(name));
            self.retire_if_idle(earlier);
        }
        if let Some(request) = request {
            self.finish(request, Ok(make!(InstalledScenario { commands: names }).into()));
        }
    }

    /// Ends a replaced version that has no calls left, unless it is the script that is running now.
    pub(super) fn retire_if_idle(&mut self, run: TaskId) {
        let is_idle = |it: &Resident| matches!(it.role, Role::Retiring(_)) && it.unanswered.is_empty();
        if self.scripts.occupant != Some(run) && self.residents.running.get(&run).is_some_and(is_idle) {
            self.abort(run, Error::aborted("a newer version took over"));
        }
    }

    pub(super) fn call_resident(
        &mut self,
        id: TaskId,
        caller: Caller,
        request: CustomRequest,
    ) -> Result<Routed, Error> {
        let (_, installed, info) = self.residents.find(&request.command).expect("the router has checked");
        let (run, command) = (installed.run.clone()?, info.name.clone());
        let parameters = super::declared_parameters::read(&command, &info.parameters, request.parameters)?;
        let resident = self.residents.running.get_mut(&run).expect("an installed run is a resident");
        resident.calls.push_back(Call {
            id,
            command,
            parameters,
            brings_fuel: caller.driver != Driver::Resident,
        });
        resident.unanswered.insert(id);
        self.scripts.ready.insert(run);
        // So that the next item of a batch sees what this one did.
        self.scripts.occupant.get_or_insert(run);
        Ok(Routed::Working(Work::Call(run)))
    }

    pub(crate) fn next_call(&mut self, run: TaskId) -> Option<Call> {
        let call = self.residents.running.get_mut(&run)?.calls.pop_front()?;
        self.narrow_for_call(run, call.id);
        Some(call)
    }

    pub(crate) fn answer_call(&mut self, run: TaskId, call: TaskId, result: Result<Value, Error>) {
        self.scripts.runs.entry(run).and_modify(|run| run.grant.end_call(call));
        if self.residents.running.get_mut(&run).is_some_and(|resident| resident.unanswered.remove(&call)) {
            self.finish(call, result.map(Into::into));
        }
    }

    pub(super) fn withdraw_call(&mut self, run: TaskId, call: TaskId) {
        if let Some(resident) = self.residents.running.get_mut(&run) {
            resident.calls.retain(|other| other.id != call);
            resident.unanswered.remove(&call);
            self.retire_if_idle(run);
        }
    }

    pub(super) fn resident_ended(&mut self, run: TaskId, result: &CommandResult) {
        let Some(resident) = self.residents.running.remove(&run) else { return };
        let error = match result {
            Ok(_) => Error::new(ErrorCode::ScenarioFailed, "the script ended, so it serves no commands"),
            Err(error) => error.clone(),
        };
        if let Err(Error { code: ErrorCode::ScenarioFailed, message, .. }) = result {
            self.report_script_failure(message);
        }
        if let Role::Installing { request: Some(request), .. } = resident.role {
            // A program with no commands has nothing to stay for, but its installation is no failure.
            self.finish(request, result.clone().map(|_| InstalledScenario::default().into()));
        }
        for call in resident.unanswered {
            self.finish(call, Err(error.clone()));
        }
        if let Some(installed) = self.residents.installed.values_mut().find(|it| it.run == Ok(run)) {
            let message = format!("{}; InstallScenario or a new upload starts it again", error.message);
            installed.run = Err(Error::new(ErrorCode::ScenarioFailed, message));
        }
    }
}
