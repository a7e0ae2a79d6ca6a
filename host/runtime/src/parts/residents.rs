//! Scripts that stay in a world, and the commands that they add to it.
//!
//! Invariant: a new version takes over only once it has registered its commands, so a broken upload leaves
//! the old one serving. A script that dies fails its own callers and nothing else.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use callboard_api::{
    CommandInfo, CustomRequest, Error, ErrorCode, InstalledScenario, Operation, TaskId, did_you_mean,
    excerpt, make, same_name,
};
use serde_json::{Value, json};

use super::declared_parameters::DeclaredParameters;
use super::queue::Message;
use crate::scenario_store::StoredScenario;
use crate::{CommandCall, CommandResult, Rights};

const COMMANDS_PER_SCRIPT_MAX: usize = 256;
const COMMAND_NAME_BYTES_MAX: usize = 100;
const INSTALLED_MAX: usize = 256;

#[derive(Default)]
pub(crate) struct Residents {
    /// The scripts of levels and classes, by the engine's key.
    level_scripts: BTreeMap<u64, TaskId>,
    /// By their run's task.
    running: BTreeMap<TaskId, Resident>,
    /// By the scenario's name.
    installed: BTreeMap<String, Installed>,
}

struct OfferedCommand {
    info: CommandInfo,
    parameters: DeclaredParameters,
}

#[derive(Default)]
struct Resident {
    role: Role,
    commands: Vec<OfferedCommand>,
    /// The calls that it has not been given yet.
    calls: VecDeque<CommandCall>,
    unanswered: BTreeSet<TaskId>,
}

#[derive(Default)]
pub(crate) enum Role {
    /// It is to serve under this name once it is ready. `request` waits for that.
    Installing {
        stored: Box<StoredScenario>,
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
    OfLevel,
}

/// What follows from a script's having registered its commands.
pub(crate) struct Ready {
    /// The version that it takes over from.
    pub(crate) replaced: Option<TaskId>,
    /// The `InstallScenario` that waits for it, and its result.
    pub(crate) request: Option<(TaskId, InstalledScenario)>,
}

struct Installed {
    stored: StoredScenario,
    params: Value,
    /// Its installer's, less what those lacked who uploaded new versions since.
    rights: Arc<Rights>,
    commands: Vec<OfferedCommand>,
    /// Its run, or why that ended.
    run: Result<TaskId, Error>,
}

impl Residents {
    /// The installed scripts, and those that are coming back after a restart, each with its params and rights.
    pub(crate) fn to_install_again(&self) -> Vec<(StoredScenario, Value, Arc<Rights>)> {
        let returning = self.running.values().filter_map(|resident| match &resident.role {
            Role::Installing { stored, name, params, rights, request: None }
                if !self.installed.contains_key(name) =>
            {
                Some((StoredScenario::clone(stored), params.clone(), rights.clone()))
            }
            _ => None,
        });
        let installed =
            self.installed.values().map(|it| (it.stored.clone(), it.params.clone(), it.rights.clone()));
        installed.chain(returning).collect()
    }

    pub(crate) fn commands(&self) -> impl Iterator<Item = CommandInfo> {
        self.installed.values().flat_map(|installed| &installed.commands).map(|it| it.info.clone())
    }

    /// What installs the same scripts in a copy of this world, with no more rights than who copies it.
    pub(crate) fn copies(&self, copier: &Rights) -> Vec<Message> {
        let copy = |it: &Installed| {
            Message::Scenario(
                it.stored.clone(),
                Some((it.params.clone(), Arc::new(it.rights.shared_with(copier)))),
            )
        };
        self.installed.values().map(copy).collect()
    }

    fn find(&self, command: &str) -> Option<(&str, &Installed, &OfferedCommand)> {
        self.installed.iter().find_map(|(name, installed)| {
            let offered = installed.commands.iter().find(|it| same_name(&it.info.name, command))?;
            Some((name.as_str(), installed, offered))
        })
    }

    /// The error for an unknown command that is close to an installed one.
    pub(crate) fn near_miss(&self, command: &str) -> Option<Error> {
        let names =
            self.installed.values().flat_map(|installed| &installed.commands).map(|it| it.info.name.as_str());
        let hint = Some(did_you_mean(command, names)).filter(|hint| !hint.is_empty())?;
        Some(Error::unimplemented(format!("this world has no command `{}`{hint}", excerpt(command))))
    }

    pub(crate) fn offers(&self, command: &str) -> bool {
        self.find(command).is_some()
    }

    pub(crate) fn make_room(&self, name: &str) -> Result<(), Error> {
        if self.installed.len() < INSTALLED_MAX || self.installed.contains_key(name) {
            return Ok(());
        }
        Err(Error::resource_exhausted(format!("a world has at most {INSTALLED_MAX} installed scripts")))
    }

    /// The params and rights with which a new upload replaces an installed script, if it does.
    pub(crate) fn upgrade(&self, stored: &StoredScenario, world: &str) -> Option<(Value, Arc<Rights>)> {
        let installed = self
            .installed
            .get(&stored.info.name)
            .filter(|it| stored.succeeds(&it.stored) && stored.uploader.may_change(world))?;
        Some((installed.params.clone(), Arc::new(installed.rights.shared_with(&stored.uploader))))
    }

    /// The run of a version that is to serve under this name once it is ready.
    pub(crate) fn installing(&self, name: &str) -> Option<TaskId> {
        let is_it =
            |resident: &Resident| matches!(&resident.role, Role::Installing { name: it, .. } if it == name);
        self.running.iter().find(|(_, resident)| is_it(resident)).map(|(run, _)| *run)
    }

    pub(crate) fn add(&mut self, run: TaskId, role: Role) {
        self.running.insert(run, Resident { role, ..Resident::default() });
    }

    pub(crate) fn is_of_level(&self, run: TaskId) -> bool {
        self.running.get(&run).is_some_and(|resident| matches!(resident.role, Role::OfLevel))
    }

    pub(crate) fn set_level_script(&mut self, key: u64, run: TaskId) {
        self.level_scripts.insert(key, run);
    }

    pub(crate) fn take_level_script(&mut self, key: u64) -> Option<TaskId> {
        self.level_scripts.remove(&key)
    }

    /// Withdraws a script's commands, and gives the runs of all its versions, which are to end.
    pub(crate) fn uninstall(&mut self, name: &str) -> Result<Vec<TaskId>, Error> {
        let Some(installed) = self.installed.remove(name) else {
            let hint = did_you_mean(name, self.installed.keys().map(String::as_str));
            return Err(Error::not_found(format!(
                "`{}` is not installed in this world{hint}",
                excerpt(name)
            )));
        };
        let is_earlier = |resident: &Resident| matches!(&resident.role, Role::Retiring(it) if it == name);
        let earlier = self.running.iter().filter(|(_, it)| is_earlier(it)).map(|(run, _)| *run);
        Ok(self.installing(name).into_iter().chain(earlier).chain(installed.run.ok()).collect())
    }

    pub(crate) fn register_command(
        &mut self,
        run: TaskId,
        name: &str,
        description: &str,
        parameters: Option<Value>,
    ) -> Result<(), Error> {
        let owner = self.find(name).map(|(owner, ..)| owner.to_owned());
        let (commands, scenario) = match self.running.get_mut(&run) {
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
            _ if commands.iter().any(|it| same_name(&it.info.name, name)) => return taken("registered"),
            Some(owner) if owner != *scenario => return taken(&format!("offered by `{owner}`")),
            _ if commands.len() >= COMMANDS_PER_SCRIPT_MAX => {
                return Err(Error::resource_exhausted(format!(
                    "a script has at most {COMMANDS_PER_SCRIPT_MAX} commands"
                )));
            }
            _ => {}
        }
        let info = make!(CommandInfo {
            name: name.to_owned(),
            description: if description.is_empty() {
                format!("Added by `{scenario}`.")
            } else {
                description.to_owned()
            },
            parameters: parameters.unwrap_or(json!({ "type": "object" })),
            result: json!({}),
            multi_frame: true,
        });
        let parameters = DeclaredParameters::compile(name, &info.parameters)?;
        commands.push(OfferedCommand { info, parameters });
        Ok(())
    }

    /// Has a version that was being installed take over.
    pub(crate) fn ready(&mut self, run: TaskId) -> Option<Ready> {
        let resident = self.running.get_mut(&run)?;
        let Role::Installing { stored, name, params, rights, request } = &mut resident.role else {
            return None;
        };
        let stored = StoredScenario::clone(stored);
        let (name, params, rights, request) = (std::mem::take(name), params.take(), rights.clone(), *request);
        resident.role = Role::Serving;
        let commands = std::mem::take(&mut resident.commands);
        let result =
            make!(InstalledScenario { commands: commands.iter().map(|it| it.info.name.clone()).collect() });
        let installed = Installed { stored, params, rights, commands, run: Ok(run) };
        let replaced = self.installed.insert(name.clone(), installed).and_then(|earlier| earlier.run.ok());
        if let Some(earlier) = replaced.and_then(|earlier| self.running.get_mut(&earlier)) {
            earlier.role = Role::Retiring(name);
        }
        Some(Ready { replaced, request: request.map(|request| (request, result)) })
    }

    /// Whether it is a replaced version that has no calls left.
    #[inline]
    pub(crate) fn is_retired(&self, run: TaskId) -> bool {
        self.running
            .get(&run)
            .is_some_and(|it| matches!(it.role, Role::Retiring(_)) && it.unanswered.is_empty())
    }

    /// Queues a call to a command that it [`Residents::offers`], and gives the run that will answer.
    pub(crate) fn call(
        &mut self,
        id: TaskId,
        request: CustomRequest,
        brings_fuel: bool,
    ) -> Result<TaskId, Error> {
        let (_, installed, OfferedCommand { info, parameters }) =
            self.find(&request.command).expect("the router has checked");
        let (run, command) = (installed.run.clone()?, info.name.clone());
        let parameters = parameters.read(&command, &info.parameters, request.parameters)?;
        let resident = self.running.get_mut(&run).expect("an installed run is a resident");
        resident.calls.push_back(CommandCall { id, command, parameters, brings_fuel });
        resident.unanswered.insert(id);
        Ok(run)
    }

    #[inline]
    pub(crate) fn next_call(&mut self, run: TaskId) -> Option<CommandCall> {
        self.running.get_mut(&run)?.calls.pop_front()
    }

    /// Tells whether the call's caller still waited.
    pub(crate) fn answer(&mut self, run: TaskId, call: TaskId) -> bool {
        self.running.get_mut(&run).is_some_and(|resident| resident.unanswered.remove(&call))
    }

    pub(crate) fn withdraw(&mut self, run: TaskId, call: TaskId) {
        if let Some(resident) = self.running.get_mut(&run) {
            resident.calls.retain(|other| other.id != call);
            resident.unanswered.remove(&call);
        }
    }

    /// Forgets a script that has ended, and gives the results of the tasks that waited for it.
    pub(crate) fn end(
        &mut self,
        run: TaskId,
        result: &CommandResult,
    ) -> Option<Vec<(TaskId, CommandResult)>> {
        let resident = self.running.remove(&run)?;
        let error = match result {
            Ok(_) => Error::new(ErrorCode::ScenarioFailed, "the script ended, so it serves no commands"),
            Err(error) => error.clone(),
        };
        if let Some(installed) = self.installed.values_mut().find(|it| it.run == Ok(run)) {
            let message = format!("{}; InstallScenario or a new upload starts it again", error.message);
            installed.run = Err(Error::new(ErrorCode::ScenarioFailed, message));
        }
        let mut results = Vec::new();
        if let Role::Installing { request: Some(request), .. } = resident.role {
            // A program with no commands has nothing to stay for, but its installation is no failure.
            results.push((request, result.clone().map(|_| InstalledScenario::default().into())));
        }
        results.extend(resident.unanswered.into_iter().map(|call| (call, Err(error.clone()))));
        Some(results)
    }
}

#[cfg(test)]
mod tests {
    use callboard_api::Request;

    use super::*;

    fn begin_install(residents: &mut Residents, run: u64, name: &str) -> Result<(), Error> {
        let (stored, name) = (Box::new(StoredScenario::unrunnable(name)), name.to_owned());
        residents.add(
            TaskId(run),
            Role::Installing { stored, name, params: Value::Null, rights: Arc::default(), request: None },
        );
        residents.register_command(TaskId(run), "Greet", "", None)
    }

    fn call(residents: &mut Residents, id: u64) -> Result<TaskId, Error> {
        let Ok(Request::Custom(request)) = Request::from_json("greet", json!({}), &mut Vec::new()) else {
            panic!()
        };
        residents.call(TaskId(id), request, true)
    }

    #[test]
    fn a_new_version_takes_over_once_it_is_ready_and_the_old_one_ends_with_its_last_call() {
        let mut residents = Residents::default();
        begin_install(&mut residents, 1, "greeter").unwrap();
        assert!(!residents.offers("Greet"));
        residents.ready(TaskId(1));
        begin_install(&mut residents, 2, "greeter").unwrap();
        assert_eq!(call(&mut residents, 10), Ok(TaskId(1)));
        assert_eq!(residents.ready(TaskId(2)).unwrap().replaced, Some(TaskId(1)));
        assert_eq!((call(&mut residents, 11), residents.is_retired(TaskId(1))), (Ok(TaskId(2)), false));
        assert!(residents.answer(TaskId(1), TaskId(10)) && residents.is_retired(TaskId(1)));
    }

    #[test]
    fn a_script_that_dies_fails_its_callers_and_keeps_its_commands() {
        let mut residents = Residents::default();
        begin_install(&mut residents, 1, "greeter").unwrap();
        residents.ready(TaskId(1));
        call(&mut residents, 10).unwrap();
        let waiters = residents.end(TaskId(1), &Err(Error::aborted("it threw"))).unwrap();
        assert!(matches!(&waiters[..], [(TaskId(10), Err(error))] if error.message == "it threw"));
        assert!(call(&mut residents, 11).unwrap_err().message.starts_with("it threw; InstallScenario"));
        assert!(
            begin_install(&mut residents, 2, "other").unwrap_err().message.ends_with("offered by `greeter`")
        );
    }
}
