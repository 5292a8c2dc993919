% Runs the entry once, or as a warm server that forks for each case.
function golfjudge_start(mode, kind, path, varargin)
  split_long_rows(false);
  crash_dumps_octave_core(false);
  history_save(false);
  if strcmp(mode, "cold")
    exit(exit_status(kind, path, varargin));
  end

  % Octave can't adopt a descriptor, but its children inherit them.
  requests = popen("cat <&3", "r");
  replies = popen("cat >&4", "w");
  rehearse(kind, path);
  status = 0;
  do
    fwrite(replies, status);
    fflush(replies);
    is_asked = !isempty(fread(requests, 1));
    if is_asked
      status = status_of_fork(kind, path, varargin);
    end
  until !is_asked
end

% A function file is parsed on first use, which each fork would otherwise repeat.
function rehearse(kind, path)
  evalc("golfjudge_show(eval(golfjudge_expression('[[1,2],[3,4]]')))");
  golfjudge_json({1, "a"});
  fileread(path);
  nargin("golfjudge_answer_calls");
  if strcmp(kind, "file")
    addpath(fileparts(path));
    [~, name] = fileparts(path);
    nargin(name);
  end
end

function status = status_of_fork(kind, path, words)
  child = fork();
  if child == 0
    rand("state", "reset");
    status = exit_status(kind, path, words);
    fflush(stdout);
    exec(merge(status == 0, "true", "false"));  % far quicker than Octave's own exit
  end
  [~, ending] = waitpid(child);
  if WIFEXITED(ending)
    status = WEXITSTATUS(ending);
  else
    status = 128 + WTERMSIG(ending);
  end
end

function status = exit_status(kind, path, words)
  % A header may end in `f=\`, which Octave 7 no longer continues.
  source = regexprep(fileread(path), '^(\w+ *=) *\\?\r?\n', "$1", "once", "lineanchors");
  status = 0;
  try
    switch kind
      case "program"
        evalin("base", source);
      case "function"
        golfjudge_answer_calls(source, words);
      case "file"
        addpath(fileparts(path));
        [~, name] = fileparts(path);
        feval(name);
    end
  catch problem
    fprintf(stderr, "error: %s\n", problem.message);
    status = 1;
  end
  % A failed run still counts if its answer is right, and a wrong one is then not blamed.
  if !isempty(getenv("GOLFJUDGE_MATLAB")) && any(regexprep(source, "'[^'\n]*'", "") == '"')
    fputs(stderr, "Octave has no string arrays, so this may differ from MATLAB\n");
    status = 1;
  end
end
