# conda-forge's compiler writes its own folder into all that it links. Run with -DPROGRAM=PATH -P.
file(RPATH_REMOVE FILE ${PROGRAM})
