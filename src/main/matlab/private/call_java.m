% CALL_JAVA  Call stk4j for the wrapper FUNC, and say what to do if that fails.

function result = call_java (func, method, varargin)

try
    result = javaMethod (method, 'org.stk4j.interop.MatlabCalls', varargin{:});
catch failure
    explain (func, failure);
end

end


function explain (func, failure)

refusal = regexp (failure.message, 'StkException: ([^\n]*) \((\w+)\)', 'tokens', 'once');
if ~ isempty (refusal)
    error (['STK:' func ':' refusal{2}], '%s.', refusal{1});
end

try
    release = char (javaMethod ('getProperty', 'java.lang.System', 'java.specification.version'));
catch absent
    error ('stk4j:NoJava', ['stk4j needs Java 17 or newer, and none could be started. ' ...
        'Set JAVA_HOME to its folder (in MATLAB, use jenv), then restart.\n%s'], absent.message);
end
if str2double (release) < 17
    error ('stk4j:OldJava', ['stk4j needs Java 17 or newer, but this is Java %s. ' ...
        'Set JAVA_HOME to a newer one (in MATLAB, use jenv), then restart.'], release);
end
if ~ isempty (regexp (failure.message, 'ClassNotFound|No class|not find class', 'once'))
    error ('stk4j:NoJar', ['stk4j is not on the Java class path. ' ...
        'Call javaaddpath with the full name of stk4j-cli.jar first.']);
end
if ~ isempty (strfind (failure.message, 'OutOfMemoryError'))
    error ('stk4j:OutOfMemory', ['The arguments do not fit in Java''s heap. ' ...
        'Pass fewer candidates at a time, or raise the heap (-Xmx in Octave''s java.opts; ' ...
        'Java Heap Memory in MATLAB''s preferences) and restart.']);
end
rethrow (failure);

end
