% Runs an entry: main.m cold|warm program|function|file SOURCE [ARGUMENT...].
% The entry has the base workspace, so this script leaves no variable in it.
warning("off", "all");
addpath(fileparts(mfilename("fullpath")), [fileparts(mfilename("fullpath")) "/console"]);
golfjudge_start(builtin("argv"){:});
