% JAVA_CALLS  The session's MatlabCalls object. The first call starts Java and finds the jar.

function result = java_calls ()

persistent calls failure

if isempty (failure) && ~ isjava (calls)
    mlock;
    try
        calls = load_calls ();
    catch problem
        if isempty (stk_own ('stk_predict'))
            rethrow (problem);
        end
        failure = struct ('identifier', problem.identifier, 'message', problem.message);
        warning (failure.identifier, '%s\nSTK answers every call meanwhile.', failure.message);
    end
end
if ~ isempty (failure)
    error (failure);
end
result = calls;

end


function calls = load_calls ()

release = java_release ();
if str2double (release) < 17
    error ('stk4j:OldJava', ['stk4j needs Java 17 or newer, but this is Java %s. Set JAVA_HOME ' ...
        'to a newer one (in MATLAB R2024a or newer, use jenv), then restart.'], release);
end

name = 'org.stk4j.interop.matlab.MatlabCalls';
try
    calls = javaMethod ('valueOf', name, 'INSTANCE');  % A jar on the class path comes first.
catch
    % A loader of our own, since MATLAB's javaaddpath clears a script's global variables.
    urls = javaArray ('java.net.URL', 1);
    urls(1) = javaMethod ('toURL', javaMethod ('toURI', javaObject ('java.io.File', find_jar ())));
    loader = javaObject ('java.net.URLClassLoader', urls);
    constants = javaMethod ('getEnumConstants', javaMethod ('loadClass', loader, name));
    calls = constants(1);
end

end


function jar = find_jar ()

here = fileparts (mfilename ('fullpath'));
in_distribution = [here '/../../lib/stk4j-cli.jar'];
in_checkout = [here '/../../../../target/stk4j-cli.jar'];
if exist (in_distribution, 'file')
    jar = in_distribution;
elseif exist (in_checkout, 'file')
    jar = in_checkout;
else
    error ('stk4j:NoJar', ['stk4j-cli.jar is not beside the drop-in functions. Build it with ' ...
        'mvn package, or call javaaddpath with its full name, then restart.']);
end

end


function release = java_release ()

if exist ('OCTAVE_VERSION', 'builtin') && isempty (getenv ('JAVA_HOME'))
    % Octave would look only where Java lay when it was built.
    command = file_in_path (getenv ('PATH'), {'java', 'java.exe'});
    home = regexprep (canonicalize_file_name (char (command)), '.bin.java(\.exe)?$', '');
    if exist ([home '/release'], 'file')
        restore = onCleanup (@() unsetenv ('JAVA_HOME'));
        setenv ('JAVA_HOME', home);
    end
end
try
    release = char (javaMethod ('getProperty', 'java.lang.System', 'java.specification.version'));
catch absent
    error ('stk4j:NoJava', ['stk4j needs Java 17 or newer, and none could be started. Set ' ...
        'JAVA_HOME to its folder (in MATLAB R2024a or newer, use jenv), then restart.\n%s'], ...
        absent.message);
end

end
