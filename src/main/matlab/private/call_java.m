% CALL_JAVA  Call a METHOD of stk4j's MatlabCalls, and turn its refusals into plain errors.

function result = call_java (method, varargin)

calls = java_calls ();
try
    result = javaMethod (method, calls, varargin{:});
catch failure
    refusal = regexp (failure.message, 'StkException: ([^\n]*) \((\w+)\)', 'tokens', 'once');
    if ~ isempty (refusal)
        error (['stk4j:' refusal{2}], '%s.', refusal{1});
    elseif ~ isempty (strfind (failure.message, 'OutOfMemoryError'))
        error ('stk4j:OutOfMemory', ['The arguments do not fit in Java''s heap. ' ...
            'Pass fewer points at a time, or raise the heap (-Xmx in Octave''s java.opts; ' ...
            'Java Heap Memory in MATLAB''s preferences) and restart.']);
    end
    rethrow (failure);
end

end
