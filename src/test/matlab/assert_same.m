% Checks classes, sizes, fields and values. TOLERANCE is a share of each array's largest entry.

function assert_same (ours, theirs, tolerance)

assert (class (ours), class (theirs));
assert (size (ours), size (theirs));
if isobject (theirs)
    assert_same (struct (ours), struct (theirs), tolerance);
elseif isstruct (theirs)
    assert (fieldnames (ours), fieldnames (theirs));
    assert_same (struct2cell (ours), struct2cell (theirs), tolerance);
elseif iscell (theirs)
    cellfun (@(a, b) assert_same (a, b, tolerance), ours, theirs);
elseif is_function_handle (theirs)
    assert (func2str (ours), func2str (theirs));
elseif isfloat (theirs)
    assert (full (ours), full (theirs), tolerance * max ([0; abs(theirs(isfinite (theirs))(:))]));
else
    assert (ours, theirs);
end

end
