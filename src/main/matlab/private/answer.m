% ANSWER  The COUNT outputs of a call of NAME, as a cell: from Java if it can, else from STK.
%
%   IN_JAVA (COUNT, ARGS{:}) returns the outputs, or none if the call is too small to gain.
%   It fails on any call that is not plainly valid and covered. STK's function then gives its
%   own answer or error, and the failure is kept as the reason.

function outputs = answer (name, in_java, count, args)

if strcmp (routing (), 'on')
    try
        outputs = in_java (count, args{:});
        reason = 'too small to gain';
    catch failure
        if isempty (stk_own (name))
            rethrow (failure);
        end
        outputs = {};
        reason = failure.message;
    end
    wanted = count + (count == 0);
    if numel (outputs) >= wanted
        outputs = outputs(1:wanted);
        tally (name);
        return
    elseif ~ isempty (outputs)
        reason = 'too many outputs';
    end
    tally (name, reason);
    restore = onCleanup (@() routing ('on'));
    routing ('within');
end

own = stk_own (name);
if isempty (own)
    error ('stk4j:NoSTK', '%s needs STK: load it first (pkg load stk, or stk_init).', name);
end
outputs = {};
[outputs{1:count}] = own (args{:});

end
