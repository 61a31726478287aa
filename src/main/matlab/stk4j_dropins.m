% STK4J_DROPINS  Tell which calls went to Java and which to STK, or switch the drop-ins.
%
%   stk4j_dropins  prints, for each function, how many calls Java and STK answered,
%   and why the last one of STK's went there.
%
%   CALLS = stk4j_dropins ()  returns that as a struct with a field for each function,
%   which holds the fields java, stk and reason.
%
%   stk4j_dropins reset  forgets the calls so far.
%
%   stk4j_dropins off  sends every call to STK, uncounted, until stk4j_dropins on.
%   WAS_ON = stk4j_dropins ('off') also tells the former state, and
%   stk4j_dropins (WAS_ON) brings it back.

function result = stk4j_dropins (action)

if nargin == 0 && nargout == 0
    print_table (tally ());
elseif nargin == 0
    result = tally ();
elseif strcmp (action, 'reset')
    tally ('');
elseif islogical (action) || any (strcmp (action, {'on', 'off'}))
    modes = {'off', 'on'};
    if islogical (action)
        action = modes{1 + action};
    end
    previous = routing (action);
    if nargout > 0
        result = ~ strcmp (previous, 'off');
    end
else
    error ('stk4j:InvalidArgument', 'The action must be ''on'', ''off'' or ''reset''.');
end

end


function print_table (calls)

fprintf ('%-26s %7s %7s  %s\n', 'Function', 'Java', 'STK', 'Why STK, the last time');
names = sort (fieldnames (calls));
for i = 1:numel (names)
    row = calls.(names{i});
    line = sprintf ('%-26s %7d %7d  %s', names{i}, row.java, row.stk, strtok (row.reason, char (10)));
    fprintf ('%s\n', deblank (line));
end

end
